#pragma once

#include "core/operations/operation.h"
#include "views/operations/preview_dialog.h"

class QScrollArea;

namespace vx {

class ParameterForm;

/// What an operation's fields start with in this session.
Arguments suggestedArguments(const Operation& operation, const EditorSession& session);

/// The dialog of any operation: its fields beside a preview.
class OperationDialog : public PreviewDialog {
    Q_OBJECT

public:
    OperationDialog(EditorSession& session, const Operation& operation, const Arguments& start, QWidget* parent);

    ~OperationDialog() override;

    ParameterForm& form() const { return *form_; }
    const Operation& operation() const { return operation_; }
    /// Makes a new form.
    void setOperation(const Operation& operation, const Arguments& start);

protected:
    Work work() const override;

private:
    Operation operation_;
    QScrollArea* scroller_;
    ParameterForm* form_ = nullptr;
};

} // namespace vx
