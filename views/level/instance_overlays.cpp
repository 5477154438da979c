#include "views/level/instance_overlays.h"

#include "core/base/text.h"
#include "core/model/measure.h"
#include "core/physics/walker.h"
#include "views/session/qt_convert.h"
#include "views/session/theme.h"

namespace vx {

Overlay markerOverlay(const Project& project, AssetId level, bool withWalker) {
    constexpr Color cloth{80, 205, 235};
    Overlay overlay;
    const Level* holder = project.levels.find(level);
    if (holder == nullptr) {
        return overlay;
    }
    for (const Instance& marker : *holder->instances) {
        if (marker.object == AssetId::None && !marker.hidden) {
            const auto at = [&](double up, double ahead) {
                return marker.position + marker.rotation * glm::dvec3(0, up, -ahead);
            };
            overlay.lines.push_back({at(0, 0), at(1, 0), Color{}, 2.5F});
            overlay.triangles.push_back({{at(1, 0), at(0.6, 0), at(0.8, 0.55)}, cloth});
            overlay.addCircle(marker.position, {0.25, 0, 0}, {0, 0, 0.25}, cloth, 2);
            if (withWalker &&
                lowerCase(marker.name)
                    .contains("spawn")) { // The walker's height, as a measure for what is built around it.
                const double tall = walkerHeight / project.settings.blockSize;
                overlay.lines.push_back({at(1, 0), at(0.86 * tall, 0), {255, 255, 255, 120}, 1.5F});
                for (const glm::dvec3 across : {glm::dvec3(1, 0, 0), glm::dvec3(0, 0, 1)}) {
                    overlay.addCircle(at(0.93 * tall, 0), across * 0.07 * tall, {0, 0.07 * tall, 0},
                                      {255, 255, 255, 150}, 1.5F);
                }
            }
            if (!marker.name.empty()) {
                overlay.labels.push_back({at(1.1, 0), marker.name, cloth});
            }
        }
    }
    return overlay;
}

Overlay outlineOverlay(const Project& project, std::span<const Instance* const> instances, Color color) {
    Overlay overlay{.onTop = true};
    // More outlines than this would hide what they mark, and take longer to draw than the level.
    constexpr std::size_t mostOutlines = 5000;
    if (instances.size() > mostOutlines) {
        const Bounds all = InstanceMeasurer(project).boundsOf(instances);
        overlay.addBoxEdges(all.low, all.high, color, 2.5F);
        return overlay;
    }
    const double cell = 1.0 / project.settings.resolution;
    std::map<AssetId, Box> bounds;
    for (const Instance* instance : instances) {
        const Object* object = project.objects.find(instance->object);
        if (object == nullptr) {
            const Bounds pin = instanceBounds(project, *instance);
            overlay.addBoxEdges(pin.low, pin.high, color);
            continue;
        }
        const auto [cells, isNew] = bounds.try_emplace(object->id);
        if (isNew) {
            cells->second = cellBounds(project, object->grid);
        }
        overlay.addBoxEdges(glm::dvec3(cells->second.low) * cell, glm::dvec3(cells->second.high) * cell, color, 1.5F,
                            instance->transform(object->pivot));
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
