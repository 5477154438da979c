#include "core/material/layer_edits.h"

#include "core/edit/project_walk.h"
#include "core/material/weight_draft.h"

#include <utility>

namespace vx {
namespace {

LayerShares goalOf(const WeightDraft& draft, glm::ivec2 sample, int y, const WeightDab& dab) {
    LayerShares goal;
    if (dab.tool == WeightTool::Paint) {
        goal[dab.layer] = 1;
    } else if (dab.tool == WeightTool::Smooth) {
        const int upright = y != WeightTileKey::fromAbove ? 1 : 0;
        const Box near{{-1, -upright, -1}, {2, 1 + upright, 2}};
        near.forEach([&](glm::ivec3 step) {
            for (const auto& [layer, share] : draft.at(sample + glm::ivec2(step.x, step.z), y + step.y)) {
                goal[layer] += share / static_cast<double>(near.volume());
            }
        });
    } else {
        goal = draft.at(sample, y);
        const double rest = 1 - std::exchange(goal[dab.layer], 0);
        if (rest < 1e-3) {
            return {{0, 1}};
        }
        for (auto& [layer, share] : goal) {
            share /= rest;
        }
    }
    return goal;
}

LayerShares pulled(LayerShares shares, const LayerShares& goal, double pull, const WeightDab& dab) {
    for (auto& [layer, share] : shares) {
        share *= 1 - pull;
    }
    for (const auto& [layer, share] : goal) {
        shares[layer] += pull * share;
    }
    // Rounding would leave traces for ever, and each would count as a layer that meets here.
    for (auto& [layer, share] : shares) {
        const bool fading =
            dab.tool == WeightTool::Paint ? layer != dab.layer : dab.tool == WeightTool::Erase && layer == dab.layer;
        if (fading && share < 0.02) {
            shares[dab.tool == WeightTool::Paint ? dab.layer : 0] += std::exchange(share, 0);
        }
    }
    return shares;
}

/// `places` has the new number of each layer that stays.
LayerWeights renumbered(const LayerWeights& weights, AssetId material, const std::map<int, int>& places) {
    WeightDraft draft(weights, material);
    const auto moved = [&](glm::ivec2 sample, int y) {
        LayerShares shares;
        for (const auto& [layer, share] : draft.at(sample, y)) {
            shares[places.contains(layer) ? places.at(layer) : 0] += share;
        }
        return shares;
    };
    for (auto tile = weights->begin(); tile != weights->end();) {
        const WeightTileKey first = tile->first;
        const auto column = tilesOfColumn(*weights, first);
        for (int place = 0; first.material == material && place < weightTileSide * weightTileSide; ++place) {
            const glm::ivec2 sample = glm::ivec2(first.x, first.z) * weightTileSide +
                                      glm::ivec2(place % weightTileSide, place / weightTileSide);
            std::map<int, LayerShares> slices;
            for (const auto& [key, unused] : column) {
                slices[key.y] = moved(sample, key.y);
            }
            draft.set(sample, moved(sample, WeightTileKey::fromAbove), slices);
        }
        tile = column.end();
    }
    return std::move(draft).build();
}

} // namespace

LayerWeights dabbed(const LayerWeights& weights, LayerSurface& surface, const WeightDab& dab) {
    WeightDraft draft(weights, dab.material);
    const glm::ivec3 low = glm::floor((dab.centre - dab.radius) * double{weightsPerBlock});
    const glm::ivec3 high = glm::ceil((dab.centre + dab.radius) * double{weightsPerBlock});
    for (int z = low.z; z <= high.z; ++z) {
        for (int x = low.x; x <= high.x; ++x) {
            bool touched = false;
            const auto sharesAt = [&](int y, double height) {
                const glm::dvec3 point(static_cast<double>(x) / weightsPerBlock, height,
                                       static_cast<double>(z) / weightsPerBlock);
                const double pull =
                    dab.strength * (1 - glm::smoothstep(0.25, 1.0, glm::distance(point, dab.centre) / dab.radius));
                touched = touched || pull > 0;
                return pull > 0 ? pulled(draft.at({x, z}, y), goalOf(draft, {x, z}, y, dab), pull, dab)
                                : draft.at({x, z}, y);
            };
            const LayerShares above = sharesAt(WeightTileKey::fromAbove, surface.topAt({x, z}).value_or(dab.centre.y));
            std::map<int, LayerShares> hidden;
            for (const LayerSurface::Hidden& below : surface.hiddenAt({x, z})) {
                hidden[below.y] = sharesAt(below.y, static_cast<double>(below.y) / weightsPerBlock);
            }
            if (touched) {
                draft.set({x, z}, above, hidden);
            }
        }
    }
    return std::move(draft).build();
}

void reorderLayers(Project& project, AssetId material, std::span<const int> order) {
    std::map<int, int> places;
    project.profiles.update(material, [&](Profile& profile) {
        const std::vector<MaterialLayer> old = std::exchange(profile.layering->layers, {});
        for (const int layer : order) {
            places[layer] = static_cast<int>(profile.layering->layers.size());
            profile.layering->layers.push_back(old[layer]);
        }
    });
    updateEach(project.levels, [&](Level& level) { level.weights = renumbered(level.weights, material, places); });
}

AssetId addLayeredBlock(Project& project, const std::string& name, AssetId firstLayer) {
    auto profile = namedAsset<Profile>(project.profiles.freeName(name));
    profile.layering.emplace().layers.front().profile = firstLayer;
    auto definition = namedAsset<Definition>(project.definitions.freeName(profile.name));
    definition.profile = project.add(std::move(profile));
    return project.add(std::move(definition));
}

} // namespace vx
