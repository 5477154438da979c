#include "core/material/weight_draft.h"

#include <algorithm>
#include <cmath>

namespace vx {

WeightTileKey WeightDraft::keyOf(glm::ivec2 sample) const {
    return {material_, sample.x >> weightTileShift, sample.y >> weightTileShift};
}

const WeightTile& WeightDraft::startingTile(const WeightTileKey& key) const {
    static const WeightTile none;
    const auto found = start_->find(key);
    return found != start_->end() ? *found->second : none;
}

LayerShares WeightDraft::at(glm::ivec2 sample) const {
    LayerShares shares;
    double total = 0;
    for (const auto& [layer, map] : startingTile(keyOf(sample))) {
        if (const int weight = map[placeInTile(sample)]; weight > 0) {
            total += shares[layer] = weight;
        }
    }
    shares[0] = std::max(255 - total, 0.0);
    for (auto& [layer, share] : shares) {
        share /= std::max(total, 255.0);
    }
    return shares;
}

void WeightDraft::set(glm::ivec2 sample, const LayerShares& shares) {
    const auto [draft, isNew] = drafts_.try_emplace(keyOf(sample));
    WeightTile& tile = draft->second;
    if (isNew) {
        tile = startingTile(draft->first);
    }
    for (auto& [layer, map] : tile) {
        map[placeInTile(sample)] = 0;
    }
    // Rounding the running sum keeps the total at 255.
    double sum = 0;
    long given = 0;
    for (const auto& [layer, share] : shares) {
        sum += share;
        const long weight = std::lround(255 * std::min(sum, 1.0)) - given;
        given += weight;
        if (layer > 0 && weight > 0) {
            tile[layer][placeInTile(sample)] = static_cast<std::uint8_t>(weight);
        }
    }
}

LayerWeights WeightDraft::build() && {
    WeightTiles tiles = *start_;
    for (auto& [key, tile] : drafts_) {
        std::erase_if(tile, [](const auto& entry) { return entry.second == WeightMap{}; });
        if (tile.empty()) {
            tiles.erase(key);
        } else if (tile != startingTile(key)) {
            tiles[key] = std::move(tile);
        }
    }
    return tiles;
}

} // namespace vx
