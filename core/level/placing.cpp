#include "level/placing.h"

#include "base/limits.h"
#include "level/gizmo.h"
#include "model/raycast.h"

namespace vx {

std::optional<SurfacePoint> surfaceUnder(const Project& project, const Scene& scene, const Ray& ray,
                                         const std::optional<Box>& clip) {
    const auto solid = [&](const Block& block) { return isSolid(project, block); };
    if (const auto hit = raycast(project, scene, ray, {.filter = solid, .clip = clip})) {
        const glm::dmat3 turn(hit->placement >= 0 ? scene.placements[hit->placement].transform : glm::dmat4(1));
        const glm::dvec3 normal = turn * glm::dvec3(normalOf(hit->face));
        const glm::dvec3 size = glm::abs(normal);
        const int axis = size.y >= size.x && size.y >= size.z ? 1 : (size.x >= size.z ? 0 : 2);
        return SurfacePoint{ray.at(hit->distance), directionAlong(axis, normal[axis] > 0)};
    }
    const double distance = -ray.origin.y / ray.direction.y;
    return distance > 0 && glm::length(ray.at(distance)) < limits::blockCoordinate
               ? std::optional(SurfacePoint{ray.at(distance)})
               : std::nullopt;
}

glm::dvec3 restingPosition(const SurfacePoint& surface, const Bounds& body, double step) {
    glm::dvec3 position(0);
    for (int axis = 0; axis < 3; ++axis) {
        const double width = body.high[axis] - body.low[axis];
        double offset = 0;
        if (step == 1) {
            offset = axis == 1 || std::abs(width - std::round(width)) < 1e-6 ? -body.low[axis] : 0.5;
        }
        position[axis] = snapped(surface.point[axis] - offset, step) + offset;
    }
    const int axis = axisOf(surface.face);
    position[axis] = snapped(surface.point[axis] - (isPositive(surface.face) ? body.low : body.high)[axis], 0);
    return position;
}

AssetId pickInstance(const Project& project, AssetId level, const Ray& ray, const std::optional<Box>& clip) {
    const Level* holder = project.levels.find(level);
    if (holder == nullptr) {
        return AssetId::None;
    }
    const std::vector<Instance>& instances = *holder->instances;
    Scene scene = sceneOf(project, level);
    std::erase_if(scene.placements, [&](const Placement& placement) { return instances[placement.instance].locked; });
    const auto hit = raycast(project, scene, ray, {.clip = clip});
    AssetId nearest =
        hit && hit->placement >= 0 ? instances[scene.placements[hit->placement].instance].id : AssetId::None;
    RaySpan open = hit ? RaySpan{.exit = hit->distance} : RaySpan{};
    for (const Instance& marker : instances) {
        if (marker.object == AssetId::None && !marker.hidden && !marker.locked) {
            const Bounds pin = instanceBounds(project, marker);
            if (const RaySpan inside = RayWalk(ray).clip(open, pin.low, pin.high); !inside.empty()) {
                open.exit = inside.enter;
                nearest = marker.id;
            }
        }
    }
    return nearest;
}

} // namespace vx
