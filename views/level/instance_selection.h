#pragma once

#include "core/placement/gizmo.h"
#include "core/placement/instances.h"
#include "views/session/editor_session.h"

namespace vx {

enum class MoveSnap : std::uint8_t { Off, Cell, Block };
enum class TurnSnap : std::uint8_t { Off, Fifteen, Ninety };

/// Which instances of the session's holder are selected, and how they are handled. It holds only ids that exist.
class InstanceSelection : public QObject {
    Q_OBJECT

public:
    InstanceSelection(EditorSession& session, QObject* parent);

    EditorSession& session() const { return session_; }
    const InstanceIds& ids() const { return ids_; }
    /// As they are posed. These four last until the project, the playhead or the selection changes.
    const InstanceTree& tree() const { return found().tree; }
    const std::vector<int>& places() const { return found().places; }
    const std::vector<const Instance*>& instances() const { return found().instances; }
    /// Those that are not locked.
    const InstanceIds& movable() const;
    void select(InstanceIds ids);

    /// One undo step that changes each of `ids`.
    void change(const QString& step, const InstanceIds& ids, const std::function<void(Instance&)>& how);

    /// One undo step that changes poses, or while animating keys them. `how` also gets the holder and movable().
    void pose(const QString& step, const std::function<void(Project&, AssetId, const InstanceIds&)>& how);
    /// Shows only these; or all again, if these are the solo ones or there are none.
    void toggleSolo(const InstanceIds& ids);

    GizmoMode mode() const { return mode_; }
    /// The handles move the pivot, and leave the voxels where they are.
    bool movesJoint() const { return movesJoint_ && !session_.stage().animating; }
    void setMode(GizmoMode mode, bool movesJoint = false);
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
        InstanceTree tree;
        std::vector<int> places;
        std::vector<const Instance*> instances;
        /// Nullopt while none is locked.
        std::optional<InstanceIds> unlocked;
    };

    const Found& found() const;
    /// Drops the ids that the holder does not have. True if there were any.
    bool dropLost();
    /// Selects the part that is edited in place, or that was just left.
    void followPath();

    EditorSession& session_;
    InstanceIds ids_;
    mutable std::optional<Found> found_;
    GizmoMode mode_ = GizmoMode::Move;
    bool movesJoint_ = false;
    InstancePath path_;
    MoveSnap moveSnap_ = MoveSnap::Cell;
    TurnSnap turnSnap_ = TurnSnap::Fifteen;
};

} // namespace vx
