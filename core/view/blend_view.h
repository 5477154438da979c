#pragma once

#include "core/material/blend.h"
#include "core/view/surface_ids.h"

#include <glm/gtc/type_precision.hpp>

namespace vx {

/// A square of chunk columns that one detail texture covers. Distant batches are large, and get coarse ones.
struct DetailArea {
    WeightTileKey first;
    /// Along each side.
    int columns = 1;

    /// Whether the weights of that tile reach into it.
    bool dependsOn(const WeightTileKey& tile) const {
        return tile.material == first.material && tile.x >= first.x && tile.z >= first.z &&
               tile.x <= first.x + columns && tile.z <= first.z + columns;
    }
    auto operator<=>(const DetailArea&) const = default;
};

/// As resources/shaders/layers.glsl reads it.
struct DetailImage {
    /// 1 where one texel says it all.
    int side = 1;
    /// Three layers, then A + 256 B, or else the dropped weight.
    std::vector<glm::u16vec4> texels;
    /// Those that it shows, the most widespread first.
    std::vector<int> layers;
};

/// `density` is that of an area of one column.
DetailImage detailImage(const LayerWeights& weights, const DetailArea& area, int layerCount, int density,
                        bool withDropped);
/// The highest density up to `wanted` at which the detail textures of a level fit into `bytes`.
int affordableDensity(const LayerWeights& weights, int wanted, std::int64_t bytes);
std::vector<WeightTileKey> changedTiles(const LayerWeights& before, const LayerWeights& after);

/// Six rows, one for each direction, for each layer and then for the detail overlay: the surface (-1 for none), the
/// tiling and the overlay's strength.
std::vector<glm::vec4> layerTable(const Project& project, const Layering& layering, const SurfaceIds& ids);

} // namespace vx
