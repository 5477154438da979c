#pragma once

#include "core/base/progress.h"
#include "core/base/result.h"
#include "core/material/layer_surface.h"
#include "core/model/project.h"

namespace vx {

enum class WeightTool : std::uint8_t { Paint, Erase, Smooth };

/// One touch of the soft brush. Lengths are in blocks.
struct WeightDab {
    AssetId material = AssetId::None;
    int layer = 0;
    WeightTool tool = WeightTool::Paint;
    glm::dvec3 centre{0};
    double radius = 2;
    /// How far the weights at the centre move toward the tool's goal, from 0 to 1.
    double strength = 0.5;
};

/// Erasing hands a layer's share to the others there, or else to the first layer.
/// The brush is a ball, so a cave and the ground over it are painted apart.
LayerWeights dabbed(const LayerWeights& weights, LayerSurface& surface, const WeightDab& dab);

/// A level's weights after the rules of a layered material. Later layers cover earlier ones, and layers without a rule
/// keep what was painted. Fails when no block of the level shows the material.
Result<LayerWeights> weightsByRules(const Project& project, AssetId level, AssetId material,
                                    const Progress& progress = {});

/// Makes old layer `order[n]` layer n, and drops those that are not listed. The weights of every level follow.
void reorderLayers(Project& project, AssetId material, std::span<const int> order);

/// Adds a layered material and a definition that shows it, and returns that definition.
AssetId addLayeredBlock(Project& project, const std::string& name, AssetId firstLayer);

} // namespace vx
