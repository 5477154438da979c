#include "views/level/object_drag.h"

#include "core/placement/placing.h"

namespace vx {

ObjectDrag::ObjectDrag(const InstanceSelection& selection, const Viewport& viewport, const Gizmo& gizmo,
                       std::optional<GizmoHandle> handle, const PointerEvent& press, const std::optional<Box>& clip)
    : selection_(selection), viewport_(viewport), gizmo_(gizmo), start_(selection.session().document().committed()),
      ids_(selection.movable()), copies_(press.modifiers.testFlag(Qt::ControlModifier)), clip_(clip) {
    const AssetId level = selection.session().level();
    if (handle) {
        handleDrag_.emplace(gizmo, *handle, press.ray);
    } else {
        rest_ = start_;
        removeInstances(rest_, level, ids_);
        body_ = boundsOfInstances(start_, level, ids_).moved(-gizmo.center);
        grip_ = viewport.pixelOf(gizmo.center + glm::dvec3(0, body_.low.y, 0)).value_or(press.pixel) - press.pixel;
    }
    if (copies_) {
        ids_ = duplicateInstances(start_, level, ids_, {});
    }
}

void ObjectDrag::slideTo(QPointF pixel, double step) {
    if (const auto surface = surfaceUnder(rest_, selection_.session().level(), viewport_.rayAt(pixel + grip_), clip_)) {
        slid_ = restingPosition(*surface, body_, step) - gizmo_.center;
    }
}

Project ObjectDrag::moveTo(const PointerEvent& event) {
    const Snapping snapping = event.modifiers.testFlag(Qt::ShiftModifier) ? Snapping{} : selection_.snapping();
    handleDrag_ ? handleDrag_->moveTo(event.ray, snapping) : slideTo(event.pixel, snapping.distance);
    Project moved = start_;
    changeInstances(moved, selection_.session().level(), ids_, [this](Instance& instance) {
        if (handleDrag_) {
            handleDrag_->apply(instance);
        } else {
            instance.position = glm::round((instance.position + slid_) * 1e6) / 1e6 + 0.0;
        }
    });
    return moved;
}

QString ObjectDrag::stepName() const {
    const QStringList verbs{tr("Move"), tr("Rotate"), tr("Scale")};
    return copies_ ? tr("Duplicate") : verbs[handleDrag_ ? static_cast<int>(gizmo_.mode) : 0];
}

QString ObjectDrag::measure() const {
    const auto number = [](double value) { return QLocale().toString(std::round(value * 1e4) / 1e4 + 0.0, 'g', 8); };
    if (handleDrag_ && gizmo_.mode != GizmoMode::Move) {
        return gizmo_.mode == GizmoMode::Rotate ? number(handleDrag_->degrees()) + "°"
                                                : "× " + number(handleDrag_->factor());
    }
    const glm::dvec3 offset = handleDrag_ ? handleDrag_->offset() : slid_;
    return tr("%1, %2, %3 blocks").arg(number(offset.x), number(offset.y), number(offset.z));
}

} // namespace vx
