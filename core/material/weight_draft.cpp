#include "core/material/weight_draft.h"

#include <algorithm>
#include <cmath>

namespace vx {
namespace {

/// The weights of the layers after the first that have any.
std::map<int, std::uint8_t> storedWeights(const LayerShares& shares) {
    std::map<int, std::uint8_t> weights;
    // Rounding the running sum keeps the total at 255.
    double sum = 0;
    long given = 0;
    for (const auto& [layer, share] : shares) {
        sum += share;
        const long weight = std::lround(255 * std::min(sum, 1.0)) - given;
        given += weight;
        if (layer > 0 && weight > 0) {
            weights[layer] = static_cast<std::uint8_t>(weight);
        }
    }
    return weights;
}

void storeWeights(WeightTile& tile, int place, const std::map<int, std::uint8_t>& weights) {
    for (auto& [layer, map] : tile) {
        map[place] = 0;
    }
    for (const auto& [layer, weight] : weights) {
        tile[layer][place] = weight;
    }
}

} // namespace

const WeightTile& tileAt(const LayerWeights& weights, WeightTileKey key) {
    static const WeightTile none;
    auto found = weights->find(key);
    if (found == weights->end() && key.y != WeightTileKey::fromAbove) {
        found = weights->find({key.material, key.x, key.z});
    }
    return found != weights->end() ? *found->second : none;
}

WeightTileKey WeightDraft::keyOf(glm::ivec2 sample) const {
    return {material_, sample.x >> weightTileShift, sample.y >> weightTileShift};
}

LayerShares WeightDraft::at(glm::ivec2 sample, int y) const {
    WeightTileKey key = keyOf(sample);
    key.y = y;
    LayerShares shares;
    double total = 0;
    for (const auto& [layer, map] : tileAt(start_, key)) {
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

void WeightDraft::set(glm::ivec2 sample, const LayerShares& shares, const std::map<int, LayerShares>& hidden) {
    const auto [draft, isNew] = drafts_.try_emplace(keyOf(sample));
    Column& column = draft->second;
    if (isNew) {
        for (const auto& [key, tile] : tilesOfColumn(*start_, draft->first)) {
            column[key.y] = *tile;
        }
    }
    const WeightTile& fromAbove = column[WeightTileKey::fromAbove];
    const auto everywhere = storedWeights(shares);
    for (auto& [y, tile] : column) {
        storeWeights(tile, placeInTile(sample), everywhere);
    }
    for (const auto& [y, own] : hidden) {
        if (const auto weights = storedWeights(own); weights != everywhere) {
            storeWeights(column.try_emplace(y, fromAbove).first->second, placeInTile(sample), weights);
        }
    }
}

LayerWeights WeightDraft::build() && {
    WeightTiles tiles = *start_;
    for (auto& [first, column] : drafts_) {
        for (auto& [y, tile] : column) {
            std::erase_if(tile, [](const auto& entry) { return entry.second == WeightMap{}; });
            const WeightTileKey key{first.material, first.x, first.z, y};
            if (y == WeightTileKey::fromAbove ? tile.empty() : tile == column.begin()->second) {
                tiles.erase(key);
            } else if (const auto old = tiles.find(key); old == tiles.end() || *old->second != tile) {
                tiles[key] = tile;
            }
        }
    }
    return tiles;
}

} // namespace vx
