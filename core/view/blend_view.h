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
    /// Its lowest chunk. It is as high as it is wide.
    int floor = 0;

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

/// The weights of an area at those heights where it has slices, as resources/shaders/layers.glsl reads them.
struct SliceImage {
    static constexpr int side = weightTileSide + 1;
    static constexpr int mostLayers = 8;

    /// From its lowest to its highest sample, in blocks above the area's floor.
    double low = 0;
    double height = 0;
    /// Along x and z, in blocks.
    int width = 0;
    /// Empty if it has no slice. Those after the first, the most widespread first.
    std::vector<int> layers;
    /// x, then z, then y. A row has `side` texels of the first four layers, and then as many of any others.
    glm::ivec3 size{0};
    std::vector<glm::u8vec4> texels;
};

SliceImage sliceImage(const LayerWeights& weights, const DetailArea& area, int layerCount);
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
