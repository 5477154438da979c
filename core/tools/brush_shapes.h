#pragma once

#include "core/tools/voxel_set.h"

namespace vx {

/// The ellipsoid that touches every side of the box. With `straightAxis`, the cylinder along that axis.
VoxelSet roundedBox(const Box& box, int straightAxis = -1);

/// One position for each step along the longest axis, both ends included.
std::vector<glm::ivec3> lineBetween(glm::ivec3 from, glm::ivec3 to);

/// A cube of this side. An even one reaches further toward the high side.
inline Box cubeAround(glm::ivec3 centre, int side) {
    return {centre - (side - 1) / 2, centre + side / 2 + 1};
}

} // namespace vx
