#pragma once

#include "core/model/surface.h"

namespace vx {

struct LoosePieces {
    /// In the coordinates that they had.
    std::vector<Grid> pieces;
    Grid rest;
};

/// What no longer holds on to anything, now that these blocks of a grid have lost cells. Solid cells hold on by their
/// faces. A piece is held if it reaches the blocks at the height `floor`, or has over 4,096 blocks; where none is, the
/// largest stays. The time follows the change.
LoosePieces findLoosePieces(const BlockResolver& resolver, const Grid& grid, std::span<const glm::ivec3> changed,
                            int floor);

} // namespace vx
