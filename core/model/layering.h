#pragma once

#include "core/base/fields.h"
#include "core/base/shared.h"
#include "core/voxel/asset_id.h"

#include <array>
#include <limits>
#include <map>
#include <optional>

namespace vx {

/// Where a layer covers the ground. It fades out beyond each limit.
struct LayerRule {
    static constexpr double farthest = 1 << 20;
    static constexpr double waterReach = 64;

    /// In blocks.
    double lowest = -farthest;
    double highest = farthest;
    double heightFade = 1;
    /// In degrees.
    double flattest = 0;
    double steepest = 90;
    double slopeFade = 10;
    /// The share of that ground that it covers, in patches of noise about `noiseSize` blocks wide.
    double coverage = 1;
    double noiseSize = 6;
    /// How far, in blocks, the same noise moves the limits of height.
    double jitter = 0;
    /// How far the ground rises above its surroundings, in blocks: below 0 in hollows, above 0 on ridges.
    double hollowest = -farthest;
    double sharpest = farthest;
    double curvatureFade = 0.25;
    /// The distance to the nearest water, in blocks. Beyond `waterReach`, all is equally far.
    double nearestWater = 0;
    double farthestWater = farthest;
    double waterFade = 1;
    Fields unknown;

    bool operator==(const LayerRule&) const = default;
};

/// One number of a rule, with its name in files and its range.
struct LayerRuleNumber {
    std::string_view name;
    double LayerRule::* member;
    double low;
    double high;
};

inline constexpr std::array<LayerRuleNumber, 15> layerRuleNumbers{{
    {"lowest", &LayerRule::lowest, -LayerRule::farthest, LayerRule::farthest},
    {"highest", &LayerRule::highest, -LayerRule::farthest, LayerRule::farthest},
    {"heightFade", &LayerRule::heightFade, 0, 1000},
    {"flattest", &LayerRule::flattest, 0, 90},
    {"steepest", &LayerRule::steepest, 0, 90},
    {"slopeFade", &LayerRule::slopeFade, 0, 90},
    {"coverage", &LayerRule::coverage, 0, 1},
    {"noiseSize", &LayerRule::noiseSize, 0.5, 10000},
    {"jitter", &LayerRule::jitter, 0, 1000},
    {"hollowest", &LayerRule::hollowest, -LayerRule::farthest, LayerRule::farthest},
    {"sharpest", &LayerRule::sharpest, -LayerRule::farthest, LayerRule::farthest},
    {"curvatureFade", &LayerRule::curvatureFade, 0, 1000},
    {"nearestWater", &LayerRule::nearestWater, 0, LayerRule::farthest},
    {"farthestWater", &LayerRule::farthestWater, 0, LayerRule::farthest},
    {"waterFade", &LayerRule::waterFade, 0, 1000},
}};

struct MaterialLayer {
    AssetId profile = AssetId::None;
    /// Repeats of its images along a block.
    double tiling = 1;
    /// For the game's own shader, such as wetness. One that a layer lacks counts as 0.
    std::map<std::string, double> parameters;
    /// Without one, the layer is painted by hand.
    std::optional<LayerRule> rule;
    Fields unknown;

    bool operator==(const MaterialLayer&) const = default;
};

/// What makes a profile a layered material: other profiles, blended by the weights of a level.
struct Layering {
    static constexpr int mostLayers = 65535;
    static constexpr double leastTiling = 0.001;
    static constexpr double mostTiling = 64;

    /// Never empty. The first has whatever weight the others leave.
    std::vector<MaterialLayer> layers = std::vector<MaterialLayer>(1);
    /// A profile whose colour map shades the blend; mid grey changes nothing.
    AssetId detail = AssetId::None;
    double detailTiling = 0.125;
    double detailStrength = 0.5;
    Fields unknownInDetail;

    /// Calls `visit(AssetId&)` with each profile that it refers to.
    template <class Visit>
    void forEachProfile(const Visit& visit) {
        for (MaterialLayer& layer : layers) {
            visit(layer.profile);
        }
        visit(detail);
    }
    bool operator==(const Layering&) const = default;
};

/// The choices of Settings::blendDensity.
inline constexpr std::array validBlendDensities{4, 8, 16, 32, 64, 128};

/// Weights are sampled twice a block, and kept in tiles of one column of chunks. Its first tile is a map seen from
/// above, and holds at every height. Where a cliff or a cave differs, a slice takes its place at that one height.
inline constexpr int weightsPerBlock = 2;
inline constexpr int weightTileShift = 5;
inline constexpr int weightTileSide = 1 << weightTileShift;

/// From 0 to 255; x fastest, then z.
using WeightMap = std::array<std::uint8_t, std::size_t{weightTileSide} * weightTileSide>;
/// By layer. It holds neither layer 0 nor any map that is all zeros.
using WeightTile = std::map<int, WeightMap>;

struct WeightTileKey {
    static constexpr int fromAbove = std::numeric_limits<int>::min();

    AssetId material = AssetId::None;
    /// In chunks.
    int x = 0;
    int z = 0;
    /// Of a slice, in samples.
    int y = fromAbove;

    auto operator<=>(const WeightTileKey&) const = default;
};

using WeightTiles = std::map<WeightTileKey, Shared<WeightTile>>;
using LayerWeights = Shared<WeightTiles>;

} // namespace vx
