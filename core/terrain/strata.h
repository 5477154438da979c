#pragma once

#include "core/model/project.h"

#include <mutex>

namespace vx {

/// The height of the ground at the corners of a block (-x -z, +x -z, -x +z, +x +z), in cells.
using CornerHeights = std::array<int, 4>;

/// The ground over one block of the floor.
struct TerrainColumn {
    CornerHeights corners{};
    /// Blocks below this are full.
    int full = 0;
    /// Blocks from here up hold no ground.
    int top = 0;
    /// Where the water ends. It is dry if that is not above `top`.
    int waterLevel = 0;
};

/// Says which block lies at each height of a column, for generated ground and shaped ground alike. Any thread may use
/// it. The project must outlive it.
class Strata {
public:
    Strata(const Project& project, const Ground& ground);

    TerrainColumn columnOf(const CornerHeights& corners, int waterLevel) const;

    /// A whole block of each stratum, and perhaps the first as a slab on the second.
    std::span<const Block> wholeBlocks() const { return whole_; }
    const Block& bedrock() const { return whole_[byDepth_.back()]; }
    /// How far below a column's full blocks the bedrock begins, at most.
    int depth() const { return static_cast<int>(byDepth_.size()); }

    /// The place in wholeBlocks() of the one at a height below `column.full`.
    int wholeBlockAt(const TerrainColumn& column, int y) const;
    /// A block that the surface passes through; nullopt when it holds no cell.
    std::optional<Block> surfaceBlock(CornerHeights corners, int y, AssetId definition);

private:
    ShapePtr shapeUnder(const CornerHeights& corners, AssetId definition) const;

    const Project& project_;
    TerrainSurface surface_;
    int resolution_;
    int topsoilDepth_ = 0;
    std::vector<Block> whole_;
    std::vector<int> byDepth_;
    bool hasLayered_ = false;
    std::mutex mutex_;
    std::map<std::pair<CornerHeights, AssetId>, ShapePtr> shapes_;
};

} // namespace vx
