#include "core/material/layer_edits.h"

#include "core/edit/project_walk.h"
#include "core/material/weight_draft.h"

#include <utility>

namespace vx {
namespace {

LayerShares goalOf(const WeightDraft& draft, glm::ivec2 sample, const WeightDab& dab) {
    LayerShares goal;
    if (dab.tool == WeightTool::Paint) {
        goal[dab.layer] = 1;
    } else if (dab.tool == WeightTool::Smooth) {
        for (int near = 0; near < 9; ++near) {
            for (const auto& [layer, share] : draft.at(sample + glm::ivec2(near % 3, near / 3) - 1)) {
                goal[layer] += share / 9;
            }
        }
    } else {
        goal = draft.at(sample);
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

/// Calls `visit` with each sample of the tiles that a material has.
template <class Visit>
void forEachSample(const LayerWeights& weights, AssetId material, const Visit& visit) {
    for (const auto& [key, tile] : *weights) {
        for (int place = 0; key.material == material && place < weightTileSide * weightTileSide; ++place) {
            visit(glm::ivec2(key.x, key.z) * weightTileSide +
                  glm::ivec2(place % weightTileSide, place / weightTileSide));
        }
    }
}

} // namespace

LayerWeights dabbed(const LayerWeights& weights, const WeightDab& dab) {
    WeightDraft draft(weights, dab.material);
    const glm::ivec2 low = glm::floor((dab.centre - dab.radius) * double{weightsPerBlock});
    const glm::ivec2 high = glm::ceil((dab.centre + dab.radius) * double{weightsPerBlock});
    for (int z = low.y; z <= high.y; ++z) {
        for (int x = low.x; x <= high.x; ++x) {
            const double away = glm::distance(glm::dvec2(x, z) / double{weightsPerBlock}, dab.centre) / dab.radius;
            const double pull = dab.strength * (1 - glm::smoothstep(0.25, 1.0, away));
            if (pull <= 0) {
                continue;
            }
            LayerShares shares = draft.at({x, z});
            for (auto& [layer, share] : shares) {
                share *= 1 - pull;
            }
            for (const auto& [layer, share] : goalOf(draft, {x, z}, dab)) {
                shares[layer] += pull * share;
            }
            // Rounding would leave traces for ever, and each would count as a layer that meets here.
            for (auto& [layer, share] : shares) {
                const bool fading = dab.tool == WeightTool::Paint ? layer != dab.layer
                                                                  : dab.tool == WeightTool::Erase && layer == dab.layer;
                if (fading && share < 0.02) {
                    shares[dab.tool == WeightTool::Paint ? dab.layer : 0] += std::exchange(share, 0);
                }
            }
            draft.set({x, z}, shares);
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
    updateEach(project.levels, [&](Level& level) {
        WeightDraft draft(level.weights, material);
        forEachSample(level.weights, material, [&](glm::ivec2 sample) {
            LayerShares moved;
            for (const auto& [layer, share] : draft.at(sample)) {
                moved[places.contains(layer) ? places[layer] : 0] += share;
            }
            draft.set(sample, moved);
        });
        level.weights = std::move(draft).build();
    });
}

AssetId addLayeredBlock(Project& project, const std::string& name, AssetId firstLayer) {
    auto profile = namedAsset<Profile>(project.profiles.freeName(name));
    profile.layering.emplace().layers.front().profile = firstLayer;
    auto definition = namedAsset<Definition>(project.definitions.freeName(profile.name));
    definition.profile = project.add(std::move(profile));
    return project.add(std::move(definition));
}

} // namespace vx
