#include "views/level/marker_drag.h"

#include "core/placement/placing.h"
#include "views/session/qt_convert.h"
#include "views/session/theme.h"

namespace vx {

std::vector<MarkerHandle> MarkerDrag::handles() const {
    const bool editable =
        selection_.places().size() == 1 && !selection_.movable().empty() && !selection_.session().stage().animating;
    return editable ? handlesOfMarker(selection_.tree(), selection_.places()[0]) : std::vector<MarkerHandle>();
}

Overlay MarkerDrag::overlay(const FramedView& view) const {
    Overlay overlay{.onTop = true};
    for (const MarkerHandle& handle : handles()) {
        const bool isNew = handle.kind == MarkerHandle::Kind::NewPoint;
        const double size = (isNew ? 2.5 : 4) * view.pixelLengthAt(handle.at);
        overlay.addBoxFaces(handle.at - size, handle.at + size,
                            handle == hovered_ ? Color{255, 235, 110}
                                               : (isNew ? Color{} : fromQt(theme::canvas.accent)));
    }
    return overlay;
}

bool MarkerDrag::hover(const FramedView& view, QPointF pixel) {
    double nearest = 9;
    hovered_.reset();
    for (const MarkerHandle& handle : handles()) {
        if (const auto shown = view.pixelOf(handle.at); shown && QLineF(*shown, pixel).length() < nearest) {
            nearest = QLineF(*shown, pixel).length();
            hovered_ = handle;
        }
    }
    return isHovering();
}

void MarkerDrag::start() {
    tree_ = selection_.tree();
    place_ = selection_.places()[0];
}

Project MarkerDrag::moved(Project base, const Ray& ray, const std::optional<Box>& clip) const {
    const AssetId holder = selection_.session().holder();
    const double step = selection_.snapping().distance;
    Instance marker = (*tree_)[place_];
    if (hovered_->kind == MarkerHandle::Kind::Side) {
        marker = withSideAt(*tree_, place_, *hovered_, ray, step);
    } else if (const auto surface = surfaceUnder(base, holder, ray, clip)) {
        marker = withPointAt(*tree_, place_, *hovered_, restingPosition(*surface, {}, step));
    }
    changeInstances(base, holder, {marker.id}, [&](Instance& each) {
        each.position = marker.position;
        each.marking = marker.marking;
    });
    return base;
}

Project MarkerDrag::withoutPoint(Project base) const {
    changeInstances(base, selection_.session().holder(), {(*tree_)[place_].id}, [&](Instance& each) {
        if (hovered_->kind == MarkerHandle::Kind::Point && each.marking->path.size() > 1) {
            std::vector<glm::dvec3>& path = each.marking.toChange().path;
            path.erase(path.begin() + hovered_->index);
        }
    });
    return base;
}

QString MarkerDrag::stepName() const {
    return hovered_->kind == MarkerHandle::Kind::Side ? tr("Resize volume") : tr("Edit path");
}

} // namespace vx
