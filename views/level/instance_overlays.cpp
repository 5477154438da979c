#include "views/level/instance_overlays.h"

#include "core/model/measure.h"
#include "views/session/qt_convert.h"
#include "views/session/theme.h"

namespace vx {

Overlay outlineOverlay(const Project& project, const InstanceTree& tree, std::span<const int> places, Color color) {
    Overlay overlay{.onTop = true};
    InstanceMeasurer measurer(project);
    // More outlines than this would hide what they mark, and take longer to draw than the level.
    constexpr std::size_t mostOutlines = 5000;
    if (places.size() > mostOutlines) {
        const Bounds all = measurer.boundsOf(tree, places);
        overlay.addBoxEdges(all.low, all.high, color, 2.5F);
        return overlay;
    }
    for (const int place : places) {
        const Object* object = project.objects.find(tree[place].object);
        if (const auto own = object != nullptr ? measurer.boundsOf(object->id) : std::nullopt) {
            overlay.addBoxEdges(own->low, own->high, color, 1.5F,
                                PlacedNode{.frame = tree.frameOf(place), .object = object}.transform());
        } else {
            const Bounds all = measurer.boundsOf(tree, place);
            overlay.addBoxEdges(all.low, all.high, color);
        }
    }
    return overlay;
}

Overlay skeletonOverlay(const InstanceTree& tree, double size) {
    constexpr int mostJoints = 500;
    constexpr Color bone{255, 255, 255, 170};
    Overlay overlay{.onTop = true};
    for (int place = 0; place < tree.size() && tree.size() <= mostJoints; ++place) {
        if (!tree.isHidden(place) && !tree.isMarker(place)) {
            const glm::dvec3 joint = tree.frameOf(place)[3];
            overlay.addBoxFaces(joint - size, joint + size, bone);
            if (tree.parentOf(place) >= 0) {
                overlay.lines.push_back({tree.frameOf(tree.parentOf(place))[3], joint, {255, 255, 255, 90}, 1.2F});
            }
        }
    }
    return overlay;
}

Overlay gizmoOverlay(const Gizmo& gizmo, std::optional<GizmoHandle> lit) {
    Overlay overlay{.onTop = true};
    const std::vector<GizmoLine> lines = gizmo.lines();
    for (const GizmoLine& line : lines) { // A dark rim keeps green readable on grass.
        overlay.lines.push_back({line.from, line.to, {15, 15, 18, 170}, 5.5F});
    }
    for (const GizmoLine& line : lines) {
        const Color own = line.handle == GizmoHandle::Uniform
                              ? Color{}
                              : fromQt(theme::canvas.axes[static_cast<int>(line.handle) % 3]);
        overlay.lines.push_back({line.from, line.to, line.handle == lit ? Color{255, 235, 110} : own, 3});
    }
    return overlay;
}

} // namespace vx
