#pragma once

#include "core/base/fields.h"
#include "core/voxel/asset_id.h"

namespace vx {

enum class TerrainSurface : std::uint8_t {
    Blocks,
    /// Half-block steps. A half block of the top stratum shows the upper half of its side image.
    TopCap,
    /// Half-block steps. The top stratum is a slab that lies on the second.
    Slabs,
    /// Steps of one cell.
    Smooth,
};

struct Stratum {
    /// None for plain white blocks.
    AssetId definition = AssetId::None;
    /// In blocks. The last stratum reaches the bottom, whatever this says.
    int depth = 1;

    bool operator==(const Stratum&) const = default;
};

/// What a level's ground is made of. Every other block is something that was built on it.
struct Ground {
    static constexpr int deepestStratum = 512;

    /// From the surface down. Under water, the first is left out.
    std::vector<Stratum> strata;
    TerrainSurface surface = TerrainSurface::TopCap;
    AssetId water = AssetId::None;
    /// Further definitions that count as ground, such as those of roads.
    std::vector<AssetId> others;
    Fields unknown;

    bool operator==(const Ground&) const = default;
};

} // namespace vx
