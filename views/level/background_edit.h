#pragma once

#include "base/result.h"
#include "session/editor_session.h"

namespace vx {

struct EditReport {
    Project project;
    /// For the status bar.
    QString status;
    std::vector<std::string> warnings;
};

using SlowEdit = std::function<Result<EditReport>(const Project&, const Progress&)>;

/// Works an edit out on another thread, and commits it as the step `name`. If the project is edited meanwhile, it is
/// worked out again on top of that; if another one is opened, it is dropped.
void editInBackground(EditorSession& session, const QString& name, const SlowEdit& edit);

} // namespace vx
