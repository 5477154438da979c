#pragma once

#include "core/model/parameter.h"
#include "core/model/project.h"

#include <QWidget>

class QPushButton;
class QToolButton;
class QVBoxLayout;

namespace vx {

class ChoiceBox;
class NumberField;

/// A short list of assets that the user adds to, each with a number if the list has a `numberTitle`.
class AssetRows : public QWidget {
    Q_OBJECT

public:
    using Row = AssetShare;
    struct Setup {
        /// Its controls are named "<name>Add", and "<name>Asset<row>", "<name>Number<row>", "<name>Remove<row>".
        QString name;
        QString addText;
        /// Offers objects as well as definitions.
        bool objects = false;
        QString numberTitle;
        double lowest = 1;
        double highest = 512;
        int decimals = 0;
    };

    explicit AssetRows(Setup setup, QWidget* parent = nullptr);

    /// Lists the project's assets, and drops rows whose asset is gone. Neither of these two sends a signal.
    void offer(const Project& project);
    void setRows(const std::vector<Row>& rows);
    const std::vector<Row>& rows() const { return rows_; }

signals:
    void edited();

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    struct Controls {
        QWidget* line;
        ChoiceBox* asset;
        NumberField* number;
    };

    void addControls();
    void addRow(AssetId asset);
    void showRows();

    Setup setup_;
    QList<AssetId> offered_;
    QStringList names_;
    std::vector<Row> rows_;
    /// Never shrinks, since a row asks for its own removal: spare ones are hidden.
    std::vector<Controls> controls_;
    QVBoxLayout* column_;
    QPushButton* add_;
};

} // namespace vx
