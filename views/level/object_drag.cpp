#include "views/level/object_drag.h"

#include "core/animation/posing.h"
#include "core/edit/shape_settings.h"
#include "core/placement/placing.h"

namespace vx {
namespace {

/// Drags keep to the plane across this axis, so that a limb swings straight though the view is at an angle.
int axisFacingMost(glm::dvec3 sight) {
    const glm::dvec3 facing = glm::abs(sight);
    return facing.y > std::max(facing.x, facing.z) ? 1 : (facing.x >= facing.z ? 0 : 2);
}

} // namespace

ObjectDrag::ObjectDrag(const InstanceSelection& selection, const FramedView& view, const Gizmo& gizmo,
                       std::optional<GizmoHandle> handle, const PointerEvent& press, InstanceHit grabbed,
                       const std::optional<Box>& clip)
    : selection_(selection), view_(view), gizmo_(gizmo), start_(selection.session().document().committed()),
      ids_(selection.movable()), copies_(press.modifiers.testFlag(Qt::ControlModifier) &&
                                         !selection.session().stage().animating && !selection.movesJoint()),
      grabbed_(grabbed), sight_(press.ray.direction), clip_(clip) {
    const AssetId holder = selection.session().holder();
    if (handle) {
        handleDrag_.emplace(gizmo, *handle, press.ray);
    } else if (selection.session().workspace() == Workspace::Level && !selection.movesJoint()) {
        removeInstances(rest_.emplace(start_), holder, ids_);
        body_ = boundsOfInstances(start_, holder, ids_).moved(-gizmo.center);
        grip_ = view.pixelOf(gizmo.center + glm::dvec3(0, body_.low.y, 0)).value_or(press.pixel) - press.pixel;
    }
    if (copies_) {
        ids_ = duplicateInstances(start_, holder, ids_, {});
    }
}

void ObjectDrag::slideTo(QPointF pixel, double step) {
    if (rest_) {
        if (const auto surface =
                surfaceUnder(*rest_, selection_.session().holder(), view_.rayAt(pixel + grip_), clip_)) {
            slid_ = restingPosition(*surface, body_, step) - gizmo_.center;
        }
        return;
    }
    const int axis = axisFacingMost(sight_);
    const Ray ray = view_.rayAt(pixel);
    if (const double distance = (grabbed_.point[axis] - ray.origin[axis]) / ray.direction[axis];
        std::isfinite(distance) && glm::length(ray.at(distance)) < limits::blockCoordinate) {
        slid_ = ray.at(distance) - grabbed_.point;
        slid_ = {snapped(slid_.x, step), snapped(slid_.y, step), snapped(slid_.z, step)};
    }
}

void ObjectDrag::moveJoints(Project& project) const {
    const InstanceTree tree(start_, selection_.session().holder());
    for (const int place : tree.placesOf(ids_)) {
        const glm::dmat3 frame(tree.frameOf(place));
        if (const Object* object = start_.objects.find(tree[place].object);
            object != nullptr && std::isnormal(glm::determinant(frame))) {
            const double halves = 2.0 * project.settings.resolution;
            const glm::dvec3 offset = glm::inverse(frame) * (handleDrag_ ? handleDrag_->offset() : slid_);
            movePivot(project, object->id, glm::round((object->pivot + offset) * halves) / halves);
        }
    }
}

Project ObjectDrag::moveTo(const PointerEvent& event) {
    const EditorSession& session = selection_.session();
    const bool pulls = session.stage().animating && !handleDrag_ && ids_ == InstanceIds{grabbed_.id} &&
                       session.editedKind() == AssetKind::Object;
    const Snapping snapping = event.modifiers.testFlag(Qt::ShiftModifier) ? Snapping{} : selection_.snapping();
    handleDrag_ ? handleDrag_->moveTo(event.ray, snapping) : slideTo(event.pixel, snapping.distance);
    Project moved = start_;
    if (selection_.movesJoint()) {
        moveJoints(moved);
        return moved;
    }
    session.pose(moved, [&](Project& seen) {
        if (pulls) {
            // Held by its skin instead of at its joint's depth, a limb would twist as it swings.
            glm::dvec3 held = grabbed_.point;
            held[axisFacingMost(sight_)] = gizmo_.center[axisFacingMost(sight_)];
            pullPart(seen, session.holder(), grabbed_.id, held, held + slid_);
            return;
        }
        moveInstances(seen, session.holder(), ids_, [this](Pose& pose) {
            if (handleDrag_) {
                handleDrag_->apply(pose);
            } else {
                pose.position = glm::round((pose.position + slid_) * 1e6) / 1e6 + 0.0;
            }
        });
    });
    return moved;
}

QString ObjectDrag::stepName() const {
    const QStringList verbs{tr("Move"), tr("Rotate"), tr("Scale")};
    if (selection_.movesJoint() || selection_.session().stage().animating) {
        return selection_.movesJoint() ? tr("Move joint") : tr("Pose");
    }
    return copies_ ? tr("Duplicate") : verbs[handleDrag_ ? static_cast<int>(gizmo_.mode) : 0];
}

QString ObjectDrag::measure() const {
    const auto number = [](double value) { return QLocale().toString(std::round(value * 1e4) / 1e4 + 0.0, 'g', 8); };
    if (handleDrag_ && gizmo_.mode != GizmoMode::Move) {
        return gizmo_.mode == GizmoMode::Rotate ? number(handleDrag_->degrees()) + "°"
                                                : "× " + number(handleDrag_->factor());
    }
    const bool inCells = selection_.session().editedKind() == AssetKind::Object;
    const glm::dvec3 offset =
        (handleDrag_ ? handleDrag_->offset() : slid_) * (inCells ? start_.settings.resolution : 1.0);
    return (inCells ? tr("%1, %2, %3 cells") : tr("%1, %2, %3 blocks"))
        .arg(number(offset.x), number(offset.y), number(offset.z));
}

} // namespace vx
