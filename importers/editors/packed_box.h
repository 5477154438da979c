#pragma once

#include "importers/common/import_limits.h"
#include "importers/common/model_builder.h"
#include "importers/common/read_with.h"

// What the readers of other editors' files share.

namespace vx {

inline glm::ivec3 checkedBoxSize(glm::uvec3 size) {
    if (std::max({size.x, size.y, size.z}) > limits::packedSide || Box{{}, size}.volume() > limits::packedCells) {
        refuse(say("a model is larger than the limit of %1 voxels a side, or %2 in all", limits::packedSide,
                   limits::packedCells));
    }
    return size;
}

/// Such that a tree of them stays within the limits at any resolution.
inline glm::ivec3 checkedCorner(glm::ivec3 cell) {
    constexpr int reach = limits::blockCoordinate;
    if (cell != glm::clamp(cell, -reach, reach)) {
        refuse(say("a model lies beyond the limit of %1 voxels from the origin", reach));
    }
    return cell;
}

/// To a half cell. Files have any bytes there where they keep no pivot.
inline glm::dvec3 soundPivot(glm::dvec3 cells) {
    return glm::length(cells) < 4 * limits::packedSide ? glm::round(2.0 * cells) / 2.0 + 0.0 : glm::dvec3(0);
}

/// Calls `draw(x)` for each plane, and frees the memory of those that are done.
template <class Draw>
void drawPlanes(ModelBuilder& model, int width, const Progress& progress, const Draw& draw) {
    for (int x = 0; x < width; ++x) {
        draw(x);
        if ((x + 1) % model.resolution() == 0) {
            model.closeBlocks();
            progress.report(static_cast<double>(x) / width);
            stopIfCancelled(progress);
        }
    }
}

} // namespace vx
