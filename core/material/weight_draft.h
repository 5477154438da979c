#pragma once

#include "core/model/layering.h"

#include <glm/vec2.hpp>

#include <ranges>

namespace vx {

/// Each layer's share of one sample. They add up to 1; layers with none may be absent.
using LayerShares = std::map<int, double>;

/// Where a sample lies in the maps of its tile.
inline int placeInTile(glm::ivec2 sample) {
    return (sample.x & (weightTileSide - 1)) + (sample.y & (weightTileSide - 1)) * weightTileSide;
}

/// Collects changes to the weights of one layered material. Samples count from the level's origin, along x and z.
class WeightDraft {
public:
    WeightDraft(LayerWeights start, AssetId material) : start_(std::move(start)), material_(material) {}

    /// As it was at the start.
    LayerShares at(glm::ivec2 sample, int y = WeightTileKey::fromAbove) const;
    /// Sets a sample at every height, but for those that are listed with shares of their own.
    void set(glm::ivec2 sample, const LayerShares& shares, const std::map<int, LayerShares>& hidden = {});
    /// Tiles that end up as they began stay shared.
    LayerWeights build() &&;

private:
    /// The tiles of one column of chunks, by their height.
    using Column = std::map<int, WeightTile>;

    WeightTileKey keyOf(glm::ivec2 sample) const;

    LayerWeights start_;
    AssetId material_;
    std::map<WeightTileKey, Column> drafts_;
};

/// The slice at the key's height, or else the map from above, or else an empty one.
const WeightTile& tileAt(const LayerWeights& weights, WeightTileKey key);
/// The tiles of one column of chunks: the map from above, if there is one, and then the slices upward.
inline auto tilesOfColumn(const WeightTiles& tiles, WeightTileKey column) {
    return std::ranges::subrange(tiles.lower_bound({column.material, column.x, column.z}),
                                 tiles.lower_bound({column.material, column.x, column.z + 1}));
}

} // namespace vx
