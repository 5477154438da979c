#pragma once

#include "core/games/block_state.h"
#include "core/model/palette.h"

namespace vx {

enum class BlockSort : std::uint8_t { Solid, Glass, Liquid, Leaves, Plant };

/// How a block is shown when no resource pack has it, going by the words of its name.
struct PlainLook {
    Color color;
    BlockSort sort = BlockSort::Solid;
    Finish finish;
};
PlainLook plainLookOf(const BlockState& state);

/// A block that a game has, for exports to choose from.
struct KnownBlock {
    std::string name;
    /// What its slab and its stairs are named after. Empty if it has none.
    std::string family;
    PlainLook look;
    /// It neither falls nor spreads, and has no pattern, so it can stand for a voxel's colour.
    bool suitsColors = false;
};
/// Of Minecraft 1.20, or of Luanti's Minetest Game.
const std::vector<KnownBlock>& knownBlocks(Game game);

} // namespace vx
