#pragma once

#include "core/sculpt/tool_commands.h"
#include "views/tools/tool_controller.h"

#include <QDialog>

namespace vx {

class ParameterForm;

/// The fields of a command, in a corner of the view, which shows what they would do.
class CommandDialog : public QDialog {
    Q_OBJECT

public:
    CommandDialog(ToolController& tools, const ToolCommand& command, const Arguments& start, QWidget& view);

    const Arguments& arguments() const;
    void done(int result) override;

private:
    Edit edit() const;
    void preview();

    ToolController& tools_;
    const ToolCommand& command_;
    ParameterForm* form_;
    std::optional<Transaction> transaction_;
    QuietJobs worker_{tools_.session().jobs()};
};

} // namespace vx
