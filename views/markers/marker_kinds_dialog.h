#pragma once

#include "views/session/editor_session.h"

#include <QDialog>

class QGridLayout;
class QLineEdit;
class QListWidget;

namespace vx {

class Banner;
class ChoiceBox;
class ColorButton;

/// Edits the project's kinds of marker. Each change is an undo step at once.
class MarkerKindsDialog : public QDialog {
    Q_OBJECT

public:
    MarkerKindsDialog(EditorSession& session, QWidget* parent);

    /// In the order of MarkerForm.
    static QStringList formTitles();

private:
    QWidget* makeKindForm();
    void addKind();
    /// Null when there is none.
    const MarkerKind* current() const;
    void change(const std::function<void(MarkerKind&)>& edit, bool inRun = false);
    void changeProperty(int row, const std::function<void(MarkerProperty&)>& edit, bool inRun = false);
    void showKinds();
    void showKind();
    void addPropertyRow(int row, const MarkerProperty& property);
    /// False, and the user is told, if it is blank or taken.
    bool acceptsName(const std::string& name, bool taken);

    EditorSession& session_;
    QListWidget* list_;
    QWidget* remove_;
    Banner* refusal_;
    QLineEdit* name_ = nullptr;
    ChoiceBox* icon_ = nullptr;
    ChoiceBox* form_ = nullptr;
    ColorButton* color_ = nullptr;
    QGridLayout* rows_ = nullptr;
    QWidget* details_;
    /// Those that have rows, without their defaults.
    std::vector<MarkerProperty> listed_;
};

} // namespace vx
