#pragma once

#include "core/base/progress.h"
#include "core/base/result.h"
#include "core/model/project.h"

namespace vx {

struct TerrainOptions {
    static constexpr int widestSide = 4096;
    static constexpr int widestSmoothSide = 1024;
    static constexpr int greatestHeight = 512;

    /// The blocks that the terrain replaces.
    Box box{{0, 0, 0}, {32, 16, 32}};
    std::uint32_t seed = 1;
    /// From one hilltop to the next, roughly, in blocks.
    double hillWidth = 32;
    /// From 0 (rolling) to 1 (rugged).
    double roughness = 0.35;
    /// The share of the box's height between the lowest and the highest ground.
    double relief = 0.6;
    /// Replaces the noise: it is stretched over the box, with white high and its top edge toward -z.
    ImagePtr heightMap;
    TerrainSurface surface = TerrainSurface::TopCap;
    /// From the surface down. Under water, the first is left out.
    std::vector<Stratum> strata;
    AssetId water = AssetId::None;
    /// In blocks above the floor of the box.
    int waterLevel = 0;

    Ground ground() const { return {strata.empty() ? std::vector<Stratum>(1) : strata, surface, water}; }
};

/// `grid` with the box replaced by terrain. The noise depends on the position in the level, so that boxes of the same
/// height and settings join without a seam.
Result<Grid> generateTerrain(const Project& project, const Grid& grid, const TerrainOptions& options,
                             const Progress& progress = {});

} // namespace vx
