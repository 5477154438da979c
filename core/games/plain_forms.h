#pragma once

#include "core/base/color.h"
#include "core/games/block_state.h"
#include "core/voxel/shape.h"

namespace vx {

/// The shape that a block has when no resource pack has it, going by its name and its properties.
struct PlainForm {
    struct Part {
        /// In sixteenths of a block.
        Box box;
        /// Where it is not the block's own.
        std::optional<Color> color;
    };

    /// Later ones lie over earlier ones.
    std::vector<Part> parts;
    bool solid = true;
};
PlainForm plainFormOf(const BlockState& state, Game game);

/// The slab or the stairs of a block's family that come nearest to a shape. The state itself where that is as near, or
/// where the shape is neither.
BlockState stateShapedLike(const BlockState& state, const Shape& shape, Game game);
bool isSlabOrStairs(const Shape& shape);

} // namespace vx
