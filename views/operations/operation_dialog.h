#pragma once

#include "core/operations/operation.h"
#include "views/operations/preview_dialog.h"

namespace vx {

class ParameterForm;

/// What an operation's fields start with in this session.
Arguments suggestedArguments(const Operation& operation, const EditorSession& session);

/// The dialog of any operation: its fields beside a preview.
class OperationDialog : public PreviewDialog {
    Q_OBJECT

public:
    OperationDialog(EditorSession& session, const Operation& operation, const Arguments& start, QWidget* parent);

    ParameterForm& form() const { return *form_; }

protected:
    Work work() const override;

private:
    const Operation& operation_;
    ParameterForm* form_;
};

} // namespace vx
