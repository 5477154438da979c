#pragma once

#include "core/model/instance_tree.h"
#include "core/model/scene.h"

namespace vx {

struct Planted {
    glm::ivec3 position{0};
    Block block;
};

/// The block that looks just like an object of one billboard placed with this transform, if it stands lower than a
/// block does. Nullopt for anything else.
std::optional<Planted> asLoweredPlant(const Project& project, const Grid& object, const glm::dmat4& transform);
/// The same, where the grid has room for it, and a block for it to stand in.
std::optional<Planted> plantedIn(const Project& project, const Grid& grid, const Grid& object,
                                 const glm::dmat4& transform);

/// True for an instance that can be walked through, and that no block of the grid could stand for. Baking would merge
/// it into solid cells.
bool isLoosePlant(const Project& project, const Grid& grid, const InstanceTree& tree, int place);

} // namespace vx
