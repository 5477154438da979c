#pragma once

#include "core/base/fields.h"

#include <QWidget>

class QGridLayout;
class QLineEdit;
class QToolButton;

namespace vx {

class Banner;

/// Edits the user's own values. Text that reads as a number, true, false, a list or an object is kept as that;
/// anything else, or anything in quotes, is text.
class PropertiesTable : public QWidget {
    Q_OBJECT

public:
    explicit PropertiesTable(QWidget* parent = nullptr);

    /// Without a signal.
    void setFields(const Fields& fields);
    const Fields& fields() const { return fields_; }

signals:
    void edited(const vx::Fields& fields);

private:
    struct Row {
        QLineEdit* name;
        QLineEdit* value;
        QToolButton* remove;
    };

    void addRow();
    void showFields();
    void addField();
    void takeRow(std::size_t index);
    void publish(const Fields& fields);
    bool hasField(const std::string& name) const;

    Fields fields_;
    /// Never shrinks, since a row may ask for its own removal: spare ones are hidden.
    std::vector<Row> rows_;
    QGridLayout* grid_;
    Banner* refusal_;
};

} // namespace vx
