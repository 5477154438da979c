#pragma once

#include "core/placement/instances.h"
#include "views/session/editor_session.h"

#include <QCoreApplication>

namespace vx {

/// The edits to the session's level that may take a while. Each ends as one undo step.
struct LevelEdits {
    Q_DECLARE_TR_FUNCTIONS(vx::LevelEdits)

public:
    static void blast(EditorSession& session, glm::dvec3 center, double radius);
    /// With no ids, every visible instance but the loose plants.
    static void bake(EditorSession& session, const InstanceIds& ids);
    /// Bakes an instance that the level does not have.
    static void stamp(EditorSession& session, const Instance& instance);
};

} // namespace vx
