#include "core/base/text.h"
#include "core/material/layer_edits.h"
#include "core/material/water_distances.h"

#include <glm/gtc/noise.hpp>

#include <set>

namespace vx {
namespace {

/// What rules ask of one sample. Lengths are in blocks.
struct RuleSite {
    /// Where it lies in the noise.
    glm::dvec2 point{0};
    double height = 0;
    /// In degrees.
    double slope = 0;
    double curvature = 0;
    double toWater = 0;
};

/// Over two blocks, so that the steps of cells and slabs count as a slope and not as cliffs.
double slopeAt(LayerSurface& surface, glm::ivec2 sample, double top) {
    const auto rise = [&](glm::ivec2 step) {
        const std::optional<double> before = surface.topAt(sample - step);
        const std::optional<double> after = surface.topAt(sample + step);
        return (after.value_or(top) - before.value_or(top)) / (before && after ? 2 : 1);
    };
    return glm::degrees(std::atan(std::hypot(rise({weightsPerBlock, 0}), rise({0, weightsPerBlock}))));
}

/// How far the ground lies above the mean of that three blocks away.
double curvatureAt(LayerSurface& surface, glm::ivec2 sample, double top) {
    double sum = 0;
    for (const glm::ivec2 step : {glm::ivec2(6, 0), {0, 6}, {4, 4}, {4, -4}}) {
        const std::optional<double> before = surface.topAt(sample - step);
        const std::optional<double> after = surface.topAt(sample + step);
        sum += before && after ? top - (*before + *after) / 2 : 0;
    }
    return sum / 4;
}

bool anyRule(const Layering& layering, bool (*test)(const LayerRule&)) {
    return std::ranges::any_of(layering.layers,
                               [=](const MaterialLayer& layer) { return layer.rule && test(*layer.rule); });
}

/// 1 between the limits, and 0 from `fade` beyond them.
double withinLimits(double value, double low, double high, double fade) {
    return 1 - glm::smoothstep(0.0, std::max(fade, 1e-6), std::max(low - value, value - high));
}

double coverOf(const LayerRule& rule, int layer, const RuleSite& site) {
    double noise = 0;
    if (rule.coverage < 1 || rule.jitter > 0) {
        const glm::dvec2 at = site.point / (2 * rule.noiseSize) + 17.3 * layer;
        noise = (glm::simplex(at) + 0.5 * glm::simplex(at * 2.7)) / 1.3;
    }
    const double patches = rule.coverage < 1 ? glm::smoothstep(-0.15, 0.15, noise + 1.6 * (rule.coverage - 0.5)) : 1;
    return (rule.coverage > 0 ? patches : 0) *
           withinLimits(site.height + noise * rule.jitter, rule.lowest, rule.highest, rule.heightFade) *
           withinLimits(site.slope, rule.flattest, rule.steepest, rule.slopeFade) *
           withinLimits(site.curvature, rule.hollowest, rule.sharpest, rule.curvatureFade) *
           withinLimits(std::max(site.toWater + noise * rule.jitter, 0.0), rule.nearestWater, rule.farthestWater,
                        rule.waterFade);
}

LayerShares sharesByRules(const Layering& layering, const LayerShares& old, const RuleSite& site) {
    LayerShares shares;
    double left = 1;
    for (const auto& [layer, share] : old) {
        if (layer > 0 && layer < std::ssize(layering.layers) && !layering.layers[layer].rule) {
            left -= shares[layer] = share;
        }
    }
    for (int layer = static_cast<int>(layering.layers.size()) - 1; layer > 0 && left > 0; --layer) {
        if (const auto& rule = layering.layers[layer].rule) {
            left -= shares[layer] = left * coverOf(*rule, layer, site);
        }
    }
    shares[0] = std::max(left, 0.0);
    return shares;
}

} // namespace

Result<LayerWeights> weightsByRules(const Project& project, AssetId level, AssetId material, const Progress& progress) {
    const Level& ruled = *project.levels.find(level);
    const Profile& profile = *project.profiles.find(material);
    const Layering& layering = *profile.layering;
    const bool asksCurvature = anyRule(layering, [](const LayerRule& rule) {
        return rule.hollowest > LayerRule{}.hollowest || rule.sharpest < LayerRule{}.sharpest;
    });
    const bool asksWater = anyRule(layering, [](const LayerRule& rule) {
        return rule.nearestWater > 0 || rule.farthestWater < LayerRule{}.farthestWater;
    });
    const WaterDistances water(project, asksWater ? ruled.grid : Grid());
    std::set<std::pair<int, int>> tiles;
    for (const PlacedChunk& placed : ruled.grid.chunks()) {
        for (int corner = 0; corner < 4; ++corner) { // The samples on its far sides belong to the next tiles.
            tiles.emplace(placed.position.x + (corner & 1), placed.position.z + (corner >> 1));
        }
    }
    LayerSurface surface(project, ruled.grid, material);
    WeightDraft draft(ruled.weights, material);
    bool shown = false;
    for (double done = 0; const auto& [x, z] : tiles) {
        for (int place = 0; place < weightTileSide * weightTileSide; ++place) {
            const glm::ivec2 sample =
                glm::ivec2(x, z) * weightTileSide + glm::ivec2(place % weightTileSide, place / weightTileSide);
            const std::optional<double> top = surface.topAt(sample);
            if (!top) {
                continue;
            }
            shown = true;
            const glm::dvec2 point = glm::dvec2(sample) / double{weightsPerBlock};
            const RuleSite above{point, *top, slopeAt(surface, sample, *top),
                                 asksCurvature ? curvatureAt(surface, sample, *top) : 0,
                                 asksWater ? water.at(point) : 0};
            std::map<int, LayerShares> hidden;
            for (const LayerSurface::Hidden& below : surface.hiddenAt(sample)) {
                // The noise slides with the depth, or a wall would have stripes.
                const double height = static_cast<double>(below.y) / weightsPerBlock;
                hidden[below.y] = sharesByRules(
                    layering, draft.at(sample, below.y),
                    {point + 0.7 * (*top - height), height, below.isFloor ? 0.0 : 90.0, 0, above.toWater});
            }
            draft.set(sample, sharesByRules(layering, draft.at(sample), above), hidden);
        }
        if (progress.cancelled()) {
            return failCancelled();
        }
        progress.report(++done / static_cast<double>(tiles.size()));
    }
    if (!shown) {
        return fail(say("no block of %1 shows %2", inQuotes(ruled.name), inQuotes(profile.name)));
    }
    return std::move(draft).build();
}

} // namespace vx
