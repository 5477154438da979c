#pragma once

#include "core/model/layering.h"

#include <glm/vec2.hpp>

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
    LayerShares at(glm::ivec2 sample) const;
    void set(glm::ivec2 sample, const LayerShares& shares);
    /// Tiles that end up as they began stay shared.
    LayerWeights build() &&;

private:
    WeightTileKey keyOf(glm::ivec2 sample) const;
    const WeightTile& startingTile(const WeightTileKey& key) const;

    LayerWeights start_;
    AssetId material_;
    std::map<WeightTileKey, WeightTile> drafts_;
};

} // namespace vx
