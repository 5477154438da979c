#include "app/library/world_state.h"
#include "core/model/measure.h"

namespace voxchisel {
namespace {

/// Whether each definition stops what moves.
std::vector<bool> stopsOf(const World& world, const vx::Project& project, const World::Filter& filter) {
    std::vector<bool> stops;
    if (filter.stops) {
        std::ranges::transform(world.definitions(), std::back_inserter(stops), filter.stops);
    } else {
        std::ranges::transform(project.definitions.all(), std::back_inserter(stops), &vx::Definition::solid);
    }
    return stops;
}

vx::Project withSolids(vx::Project project, const std::vector<bool>& stops) {
    for (std::size_t index = 0; index < project.definitions.size(); ++index) {
        if (project.definitions[index].solid != stops[index]) {
            project.definitions.update(project.definitions[index].id,
                                       [&](vx::Definition& each) { each.solid = stops[index]; });
        }
    }
    return project;
}

} // namespace

int World::resolution() const {
    return state_->project.settings.resolution;
}

std::int64_t World::cellCount() const {
    return vx::countFilledCells(state_->project, state_->scene());
}

std::optional<Hit> World::raycast(Vec3 origin, Vec3 direction, double maxDistance) const {
    return state_->cast({toGlm(origin), toGlm(direction)}, {maxDistance}, true);
}

std::optional<Hit> World::raycastWith(const Filter& filter, Vec3 origin, Vec3 direction, double maxDistance) const {
    const vx::Project solids = withSolids(state_->project, stopsOf(*this, state_->project, filter));
    return state_->cast({toGlm(origin), toGlm(direction)},
                        {maxDistance, [&](const vx::Block& block) { return vx::isSolid(solids, block); }},
                        filter.withInstances);
}

std::optional<Hit> World::State::cast(const vx::Ray& ray, const vx::RayOptions& options, bool withInstances) {
    const auto accepts = [=](const vx::InstanceTree&, int) { return withInstances; };
    const auto hit = ray.direction == glm::dvec3(0) ? std::nullopt : picker.pick(project, level, ray, options, accepts);
    if (!hit) {
        return std::nullopt;
    }
    const glm::dmat4& transform = hit->transform;
    const double side = project.settings.resolution;
    const glm::ivec3 cell(glm::floor(transform * glm::dvec4((glm::dvec3(hit->cell) + 0.5) / side, 1) * side));
    const glm::dvec3 normal = glm::transpose(glm::inverse(glm::dmat3(transform))) * glm::dvec3(vx::normalOf(hit->face));
    return Hit{hit->distance,
               fromGlm(ray.at(hit->distance)),
               fromGlm(glm::normalize(normal)),
               fromGlm(cell >> project.settings.cellShift()),
               fromGlm(cell),
               nameOfAsset(project, hit->definition)};
}

Vec3 World::sweep(Vec3 low, Vec3 high, Vec3 move) const {
    return sweepWith({}, low, high, move);
}

Vec3 World::sweepWith(const Filter& filter, Vec3 low, Vec3 high, Vec3 move) const {
    std::vector<bool> stops = stopsOf(*this, state_->project, filter);
    stops.push_back(filter.withInstances);
    auto& solids = state_->derived.solids[stops];
    if (!solids) {
        solids = std::make_shared<const vx::SolidCells>(
            withSolids(state_->project, stops),
            filter.withInstances ? state_->scene() : vx::Scene{state_->level, state_->grid()});
    }
    const vx::Bounds box{toGlm(low), toGlm(high)};
    glm::dvec3 made(0);
    for (const int axis : {1, 0, 2}) {
        made[axis] = solids->sweep(box.moved(made), axis, toGlm(move)[axis]);
    }
    return fromGlm(made);
}

} // namespace voxchisel
