#pragma once

#include "core/placement/gizmo.h"
#include "core/placement/instances.h"
#include "views/session/editor_session.h"

namespace vx {

enum class MoveSnap : std::uint8_t { Off, Cell, Block };
enum class TurnSnap : std::uint8_t { Off, Fifteen, Ninety };

/// Which instances of the session's level are selected, and how they are handled. It holds only ids that exist.
class InstanceSelection : public QObject {
    Q_OBJECT

public:
    InstanceSelection(EditorSession& session, QObject* parent);

    EditorSession& session() const { return session_; }
    const InstanceIds& ids() const { return ids_; }
    /// They point into the session's project. Both this and the next last until that or the selection changes.
    const std::vector<const Instance*>& instances() const { return found().instances; }
    /// Those that are not locked.
    const InstanceIds& movable() const;
    void select(InstanceIds ids);

    /// One undo step that changes each of `ids`.
    void change(const QString& step, const InstanceIds& ids, const std::function<void(Instance&)>& how);

    GizmoMode mode() const { return mode_; }
    void setMode(GizmoMode mode);
    MoveSnap moveSnap() const { return moveSnap_; }
    TurnSnap turnSnap() const { return turnSnap_; }
    void setSnaps(MoveSnap move, TurnSnap turn);
    Snapping snapping() const;

signals:
    void changed();
    void handlingChanged();

private:
    /// Every action asks after every change, so it is looked up once for each list of instances.
    struct Found {
        Shared<std::vector<Instance>> list;
        std::vector<const Instance*> instances;
        /// Nullopt while none is locked.
        std::optional<InstanceIds> unlocked;
    };

    const Found& found() const;
    /// Drops the ids that the level does not have. True if there were any.
    bool dropLost();

    EditorSession& session_;
    InstanceIds ids_;
    mutable std::optional<Found> found_;
    GizmoMode mode_ = GizmoMode::Move;
    MoveSnap moveSnap_ = MoveSnap::Cell;
    TurnSnap turnSnap_ = TurnSnap::Fifteen;
};

} // namespace vx
