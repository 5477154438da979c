#pragma once

#include "core/model/surface.h"

namespace vx {

/// How many cells lower than its own block a billboard stands, so that it reaches the ground in the block below. It is
/// stored with the plant, and is less than the resolution.
inline int plantDrop(const ResolvedBlock& plant) {
    return plant.drop;
}

/// The drop of a plant on the middle of a block: 0 on a whole one, or where it has no cell to stand on.
inline int dropOnto(const Shape& ground, int turn) {
    const int side = ground.resolution();
    for (int drop = 0; drop < side; ++drop) {
        if (ground.filled(turnedCell({side / 2, side - 1 - drop, side / 2}, -turn, side))) {
            return drop;
        }
    }
    return 0;
}

} // namespace vx
