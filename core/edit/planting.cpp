#include "core/edit/planting.h"

#include "core/model/block_facts.h"

namespace vx {

std::optional<Planted> asLoweredPlant(const Project& project, const Grid& object, const glm::dmat4& transform) {
    const Box own = object.bounds();
    if (own.volume() != 1 || !isBillboard(project, *object.blockAt(own.low))) {
        return std::nullopt;
    }
    const Block& plant = *object.blockAt(own.low);
    const double resolution = project.settings.resolution;
    const glm::dvec3 foot = glm::dvec3(own.low) + glm::dvec3(0.5, -plant.drop / resolution, 0.5);
    const glm::dvec3 corner = glm::dvec3(transform * glm::dvec4(foot, 1)) - glm::dvec3(0.5, 0, 0.5);
    const glm::dvec3 position(std::round(corner.x), std::ceil(corner.y - 1e-9), std::round(corner.z));
    const double drop = std::round((position.y - corner.y) * resolution);
    if (drop == 0 || glm::distance(corner, position - glm::dvec3(0, drop / resolution, 0)) > 1e-6 ||
        glm::length(position) > limits::blockCoordinate) {
        return std::nullopt;
    }
    const glm::ivec3 at(position);
    for (int turn = 0; turn < 4; ++turn) {
        const glm::dmat3 turned(turnedVector(glm::dvec3(1, 0, 0), turn), glm::dvec3(0, 1, 0),
                                turnedVector(glm::dvec3(0, 0, 1), turn));
        if (glm::dmat3(transform) == turned) {
            return Planted{at,
                           {.definition = plant.definition,
                            .turn = static_cast<std::uint8_t>((plant.turn + turn) & 3),
                            .drop = static_cast<std::uint8_t>(drop)}};
        }
    }
    return std::nullopt;
}

std::optional<Planted> plantedIn(const Project& project, const Grid& grid, const Grid& object,
                                 const glm::dmat4& transform) {
    std::optional<Planted> plant = asLoweredPlant(project, object, transform);
    const bool fits = plant && grid.blockAt(plant->position) == nullptr &&
                      grid.blockAt(plant->position - glm::ivec3(0, 1, 0)) != nullptr;
    return fits ? plant : std::nullopt;
}

bool isLoosePlant(const Project& project, const Grid& grid, const InstanceTree& tree, int place) {
    const Object* object = project.objects.find(tree[place].object);
    if (object == nullptr || !object->instances->empty()) {
        return false;
    }
    const glm::dmat4 transform = PlacedNode{.frame = tree.frameOf(place), .object = object}.transform();
    const bool onLattice =
        glm::all(glm::lessThan(glm::abs(transform[3] - glm::round(transform[3])), glm::dvec4(1e-9))) &&
        transform[0] == glm::round(transform[0]) && tree.poseInAsset(place).scale == glm::dvec3(1);
    return !onLattice && !plantedIn(project, grid, object->grid, transform) &&
           std::ranges::none_of(object->grid.chunks(), [&](const PlacedChunk& placed) {
               return std::ranges::any_of(placed.chunk->key(),
                                          [&](const Block& block) { return isSolid(project, block); });
           });
}

} // namespace vx
