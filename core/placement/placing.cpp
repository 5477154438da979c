#include "core/placement/placing.h"

#include "core/base/limits.h"
#include "core/physics/collision.h"
#include "core/placement/gizmo.h"

namespace vx {
namespace {

/// How far up a body has to move to rest on the ground.
double riseToGround(const SolidCells& world, const Bounds& body) {
    const double cell = 1.0 / world.project().settings.resolution;
    // The middle of the base alone counts: a tree should stand on its trunk, not hang by its crown from a hill.
    const glm::dvec3 middle(body.center().x, body.low.y, body.center().z);
    const Bounds sole{middle - glm::dvec3(cell, 0, cell), middle + cell};
    double rise = 0;
    while (world.overlaps(sole.moved({0, rise, 0}))) {
        rise += cell;
    }
    const double deepest = -2.0 * limits::blockCoordinate;
    const double fall = world.sweep(sole.moved({0, rise, 0}), 1, deepest);
    return fall == deepest ? -body.low.y : rise + fall;
}

/// `top` is above every block of `before`.
bool getsGround(const Grid& before, int top, const Grid& after, glm::dvec3 position) {
    const glm::ivec3 at = glm::floor(position);
    if (at.y < 0 || after.blockAt({at.x, 0, at.z}) == nullptr || after.blockAt({at.x, 1, at.z}) != nullptr) {
        return false;
    }
    for (int y = -1; y <= std::min(at.y, top); ++y) {
        if (before.blockAt({at.x, y, at.z}) != nullptr) {
            return false;
        }
    }
    return true;
}

} // namespace

std::optional<SurfacePoint> surfaceUnder(const Project& project, AssetId level, const Ray& ray,
                                         const std::optional<Box>& clip, const InstanceFilter& accepts) {
    const auto solid = [&](const Block& block) { return isSolid(project, block); };
    if (const auto hit = pick(project, level, ray, {.filter = solid, .clip = clip}, accepts)) {
        const glm::dvec3 normal = glm::dmat3(hit->transform) * glm::dvec3(normalOf(hit->face));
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

void dropToGround(Project& project, AssetId level, const InstanceIds& ids) {
    Project others = project;
    removeInstances(others, level, ids);
    const SolidCells world(others, sceneOf(others, level));
    const InstanceTree tree(project, level);
    InstanceMeasurer measurer(project);
    InstanceIds unlocked;
    std::vector<double> rises;
    for (const int place : tree.outermostOf(ids)) {
        if (!tree.isLocked(place)) {
            unlocked.insert(tree[place].id);
            rises.push_back(riseToGround(world, measurer.boundsOf(tree, place)));
        }
    }
    auto rise = rises.begin();
    moveInstances(project, level, unlocked,
                  [&](Pose& pose) { pose.position.y = snapped(pose.position.y + *rise++, 0); });
}

std::size_t liftOntoNewGround(const Project& before, Project& after, AssetId level) {
    const Level* old = before.levels.find(level);
    const Level* now = after.levels.find(level);
    if (old == nullptr || now == nullptr || now->instances->empty() || old->instances != now->instances) {
        return 0;
    }
    const SolidCells ground(after, {.grid = now->grid});
    const int top = old->grid.bounds().high.y;
    const InstanceTree tree(now);
    std::map<AssetId, double> rises;
    for (int place = 0, outermost = 0; place < tree.size(); ++place) {
        outermost = tree.parentOf(place) < 0 ? place : outermost;
        const glm::dvec3 position = outermost == place ? tree[place].position : glm::dvec3(tree.frameOf(place)[3]);
        if (!tree.isGroup(place) && getsGround(old->grid, top, now->grid, position) && !tree.isLocked(outermost)) {
            const glm::dvec3 foot(position.x, 0, position.z);
            double& rise = rises[tree[outermost].id];
            rise = std::max(rise, riseToGround(ground, {foot, foot}));
        }
    }
    std::erase_if(rises, [](const auto& body) { return body.second == 0; });
    if (!rises.empty()) {
        const auto lifted = std::views::keys(rises);
        changeInstances(after, level, {lifted.begin(), lifted.end()}, [&](Instance& instance) {
            instance.position.y = snapped(instance.position.y + rises[instance.id], 0);
        });
    }
    return rises.size();
}

InstanceHit pickInstance(const Project& project, AssetId holder, const Ray& ray, const std::optional<Box>& clip) {
    const InstanceTree tree(project, holder);
    const auto hit = pick(project, holder, ray, {.clip = clip},
                          [](const InstanceTree& all, int place) { return !all.isLocked(place); });
    int nearest = hit ? hit->instance : -1;
    RaySpan open = hit ? RaySpan{.exit = hit->distance} : RaySpan{};
    for (int place = 0; place < tree.size(); ++place) {
        if (tree.isMarker(place) && !tree.isHidden(place) && !tree.isLocked(place)) {
            const Bounds pin = InstanceMeasurer(project).boundsOf(tree, place);
            if (const RaySpan inside = RayWalk(ray).clip(open, pin.low, pin.high); !inside.empty()) {
                open.exit = inside.enter;
                nearest = place;
            }
        }
    }
    return nearest >= 0 ? InstanceHit{tree[nearest].id, ray.at(open.exit)} : InstanceHit{};
}

} // namespace vx
