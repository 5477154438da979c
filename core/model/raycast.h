#pragma once

#include "core/model/scene.h"
#include "core/voxel/ray_walk.h"

namespace vx {

struct RayHit {
    /// In lengths of the ray's direction. 0 when the ray starts inside.
    double distance = 0;
    glm::ivec3 block{0};
    /// In the grid's cells, not the block's.
    glm::ivec3 cell{0};
    /// The face that the ray came in through.
    Direction face = Direction::Top;
    AssetId definition = AssetId::None;
    CellValue value = ownMaterial;
};

struct RayOptions {
    double maxDistance = std::numeric_limits<double>::infinity();
    /// Blocks that it refuses are passed through.
    std::function<bool(const Block&)> filter;
    /// Cells outside this box of the grid are passed through, as above a cut-away.
    std::optional<Box> clip;
};

/// The first filled cell on a ray, which is given in blocks. Billboards are hit as cubes.
/// The time follows the length of the ray, not the size of the grid.
std::optional<RayHit> raycast(const Project& project, const Grid& grid, const Ray& ray, const RayOptions& options = {});
} // namespace vx
