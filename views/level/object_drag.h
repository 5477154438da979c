#pragma once

#include "core/placement/placing.h"
#include "views/level/instance_selection.h"
#include "views/viewport/framed_view.h"
#include "views/viewport/viewport.h"

#include <QCoreApplication>

namespace vx {

/// One drag of selected instances, by a handle of the gizmo, or by themselves: over the surfaces of a level, across the
/// view in an object, and like a puppet while animating.
/// It changes nothing itself.
class ObjectDrag {
    Q_DECLARE_TR_FUNCTIONS(vx::ObjectDrag)

public:
    /// With Control held at the press, it drags copies.
    ObjectDrag(const InstanceSelection& selection, const FramedView& view, const Gizmo& gizmo,
               std::optional<GizmoHandle> handle, const PointerEvent& press, InstanceHit grabbed,
               const std::optional<Box>& clip);

    /// What releasing here would give. With Shift held, nothing snaps.
    Project moveTo(const PointerEvent& event);
    /// The instances that move.
    const InstanceIds& ids() const { return ids_; }
    bool makesCopies() const { return copies_; }
    QString stepName() const;
    /// How far it has come, in words.
    QString measure() const;

private:
    void slideTo(QPointF pixel, double step);
    void moveJoints(Project& project) const;

    const InstanceSelection& selection_;
    FramedView view_;
    Gizmo gizmo_;
    Project start_;
    InstanceIds ids_;
    bool copies_;
    InstanceHit grabbed_;
    glm::dvec3 sight_;
    std::optional<GizmoDrag> handleDrag_;
    /// For a slide: what they can rest on, the box around them from the gizmo's centre, and that centre from the
    /// pointer.
    std::optional<Project> rest_;
    std::optional<Box> clip_;
    Bounds body_;
    QPointF grip_;
    glm::dvec3 slid_{0};
};

} // namespace vx
