#pragma once

#include "core/base/result.h"
#include "views/session/editor_session.h"

namespace vx {

struct EditReport {
    Project project;
    /// For the status bar.
    QString status;
    std::vector<std::string> warnings;
    /// Runs on the GUI thread once the edit is in the project.
    std::function<void()> then;
};

using SlowEdit = std::function<Result<EditReport>(const Project&, const Progress&)>;

/// Works an edit out on another thread, and commits it as the step `name`. A result that went stale is worked
/// out again from the project as it is then; if another one is opened, it is dropped.
void editInBackground(EditorSession& session, const QString& name, const SlowEdit& edit);

} // namespace vx
