#pragma once

#include "core/base/result.h"
#include "core/edit/edited.h"
#include "views/session/editor_session.h"

namespace vx {

using SlowEdit = std::function<Result<Edited>(const Project&, const Progress&)>;

/// Works an edit out on another thread, and commits it as the step `name`. A result that went stale is worked
/// out again from the project as it is then; if another one is opened, it is dropped. `then` runs once it is in.
void editInBackground(EditorSession& session, const QString& name, const SlowEdit& edit,
                      const std::function<void()>& then = {});

} // namespace vx
