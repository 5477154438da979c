#include "core/base/text.h"
#include "core/material/layer_edits.h"
#include "core/material/weight_draft.h"
#include "core/model/surface.h"

#include <glm/gtc/noise.hpp>

namespace vx {
namespace {

constexpr float noGround = -std::numeric_limits<float>::infinity();

/// The height, in blocks, of the highest cell of a material at each sample of the weights.
class GroundHeights {
public:
    using Tile = std::array<float, std::tuple_size_v<WeightMap>>;

    GroundHeights(const Project& project, const Grid& grid, AssetId material) {
        const BlockResolver resolver(project);
        for (const PlacedChunk& placed : grid.chunks()) {
            std::vector<std::optional<Tops>> tops(1);
            for (const Block& block : placed.chunk->key()) {
                tops.push_back(topsOf(resolver.resolve(block), material));
            }
            placed.chunk->bounds().moved(placed.position * chunkSide).forEach([&](glm::ivec3 at) {
                const auto& top = tops[placed.chunk->entry(Chunk::indexOf(at))];
                const bool covered = (at.y + 1) % chunkSide != 0 &&
                                     tops[placed.chunk->entry(Chunk::indexOf(at + glm::ivec3(0, 1, 0)))] == fullTops();
                for (int corner = 0; top && !covered && corner < 9; ++corner) {
                    raise(glm::ivec2(at.x, at.z) * weightsPerBlock + glm::ivec2(corner % 3, corner / 3),
                          static_cast<float>(at.y) + (*top)[corner]);
                }
            });
        }
    }

    const std::map<std::pair<int, int>, Tile>& tiles() const { return tiles_; }

    float at(glm::ivec2 sample) const {
        const auto found = tiles_.find(keyOf(sample));
        return found != tiles_.end() ? found->second[placeInTile(sample)] : noGround;
    }

    /// In degrees, over two blocks, so that the steps of cells and slabs count as a slope and not as cliffs.
    double slopeAt(glm::ivec2 sample) const {
        const auto rise = [&](glm::ivec2 step) {
            const float before = at(sample - step);
            const float after = at(sample + step);
            const int spans = (before != noGround ? 1 : 0) + (after != noGround ? 1 : 0);
            return ((after != noGround ? after : at(sample)) - (before != noGround ? before : at(sample))) /
                   std::max(spans, 1);
        };
        return glm::degrees(std::atan(std::hypot(rise({weightsPerBlock, 0}), rise({0, weightsPerBlock}))));
    }

private:
    /// Over a block's 3 x 3 samples, from its floor.
    using Tops = std::array<float, 9>;
    static_assert(weightsPerBlock == 2);

    static Tops fullTops() { return {1, 1, 1, 1, 1, 1, 1, 1, 1}; }
    static std::pair<int, int> keyOf(glm::ivec2 sample) {
        return {sample.x >> weightTileShift, sample.y >> weightTileShift};
    }
    static std::optional<Tops> topsOf(const ResolvedBlock& block, AssetId material) {
        if (std::ranges::none_of(block.layered,
                                 [&](const Profile* used) { return used != nullptr && used->id == material; })) {
            return std::nullopt;
        }
        const int side = block.shape->resolution();
        Tops tops;
        for (int corner = 0; corner < 9; ++corner) {
            const glm::ivec2 cell = glm::min(glm::ivec2(corner % 3, corner / 3) * side / 2, side - 1);
            int y = side;
            while (y > 0 && !block.shape->filled({cell.x, y - 1, cell.y})) {
                --y;
            }
            tops[corner] = static_cast<float>(y) / side;
        }
        return tops;
    }

    void raise(glm::ivec2 sample, float height) {
        const auto [tile, isNew] = tiles_.try_emplace(keyOf(sample));
        if (isNew) {
            tile->second.fill(noGround);
        }
        tile->second[placeInTile(sample)] = std::max(tile->second[placeInTile(sample)], height);
    }

    std::map<std::pair<int, int>, Tile> tiles_;
};

/// 1 between the limits, and 0 from `fade` beyond them.
double withinLimits(double value, double low, double high, double fade) {
    return 1 - glm::smoothstep(0.0, std::max(fade, 1e-6), std::max(low - value, value - high));
}

double coverOf(const LayerRule& rule, int layer, glm::dvec2 point, double height, double slope) {
    double noise = 0;
    if (rule.coverage < 1 || rule.jitter > 0) {
        const glm::dvec2 at = point / (2 * rule.noiseSize) + 17.3 * layer;
        noise = (glm::simplex(at) + 0.5 * glm::simplex(at * 2.7)) / 1.3;
    }
    const double patches = rule.coverage < 1 ? glm::smoothstep(-0.15, 0.15, noise + 1.6 * (rule.coverage - 0.5)) : 1;
    return (rule.coverage > 0 ? patches : 0) *
           withinLimits(height + noise * rule.jitter, rule.lowest, rule.highest, rule.heightFade) *
           withinLimits(slope, rule.flattest, rule.steepest, rule.slopeFade);
}

LayerShares sharesByRules(const Layering& layering, const LayerShares& old, glm::dvec2 point, double height,
                          double slope) {
    LayerShares shares;
    double left = 1;
    for (const auto& [layer, share] : old) {
        if (layer > 0 && layer < std::ssize(layering.layers) && !layering.layers[layer].rule) {
            left -= shares[layer] = share;
        }
    }
    for (int layer = static_cast<int>(layering.layers.size()) - 1; layer > 0 && left > 0; --layer) {
        if (const auto& rule = layering.layers[layer].rule) {
            left -= shares[layer] = left * coverOf(*rule, layer, point, height, slope);
        }
    }
    shares[0] = std::max(left, 0.0);
    return shares;
}

} // namespace

Result<LayerWeights> weightsByRules(const Project& project, AssetId level, AssetId material, const Progress& progress) {
    const Level& ruled = *project.levels.find(level);
    const Profile& profile = *project.profiles.find(material);
    const GroundHeights ground(project, ruled.grid, material);
    if (ground.tiles().empty()) {
        return fail("no block of " + inQuotes(ruled.name) + " shows " + inQuotes(profile.name));
    }
    WeightDraft draft(ruled.weights, material);
    double done = 0;
    for (const auto& [key, heights] : ground.tiles()) {
        if (progress.cancelled()) {
            return failCancelled();
        }
        for (int place = 0; place < std::ssize(heights); ++place) {
            const glm::ivec2 sample = glm::ivec2(key.first, key.second) * weightTileSide +
                                      glm::ivec2(place % weightTileSide, place / weightTileSide);
            if (heights[place] != noGround) {
                draft.set(sample, sharesByRules(*profile.layering, draft.at(sample),
                                                glm::dvec2(sample) / double{weightsPerBlock}, heights[place],
                                                ground.slopeAt(sample)));
            }
        }
        progress.report(++done / static_cast<double>(ground.tiles().size()));
    }
    return std::move(draft).build();
}

} // namespace vx
