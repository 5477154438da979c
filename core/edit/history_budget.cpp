#include "core/edit/history_budget.h"

#include <unordered_set>

namespace vx {
namespace {

std::size_t bytesOfShape(const Shape& shape) {
    return sizeof(Shape) + shape.bits().size_bytes() + shape.values().size_bytes() +
           (shape.values().size() > 1 ? shape.cellCount() * (shape.values().size() > 256 ? 2 : 1) : 0);
}

std::size_t bytesOnlyInGrid(const Grid& older, const Grid& newer) {
    const std::vector<glm::ivec3> differing = older.chunksDifferingFrom(newer);
    std::unordered_set<const Shape*> counted{nullptr};
    for (const glm::ivec3 position : differing) {
        if (const Chunk* chunk = newer.chunkAt(position)) {
            for (const Block& block : chunk->key()) {
                counted.insert(block.shape.get());
            }
        }
    }
    std::size_t bytes = 0;
    for (const glm::ivec3 position : differing) {
        if (const Chunk* chunk = older.chunkAt(position)) {
            bytes += sizeof(Chunk) + chunk->key().size_bytes() +
                     (chunk->isUniform() ? 0 : chunkVolume * sizeof(Chunk::Entry));
            for (const Block& block : chunk->key()) {
                bytes += counted.insert(block.shape.get()).second ? bytesOfShape(*block.shape) : 0;
            }
        }
    }
    return bytes;
}

std::size_t bytesOnlyInWeights(const WeightTiles& older, const WeightTiles& newer) {
    std::size_t bytes = older.size() * 2 * sizeof(WeightTiles::value_type); // A map's links take as much again.
    for (const auto& [key, tile] : older) {
        const auto kept = newer.find(key);
        bytes += kept != newer.end() && kept->second.sameAs(tile) ? 0 : tile->size() * sizeof(WeightMap);
    }
    return bytes;
}

std::size_t bytesOfAnimations(const std::vector<Animation>& animations) {
    std::size_t bytes = 0;
    for (const Animation& animation : animations) {
        for (const Track& track : animation.tracks) {
            bytes += sizeof(Track) + track.keys.size() * sizeof(Keyframe);
        }
    }
    return bytes;
}

template <class T>
std::size_t bytesOnlyInAsset(const T& older, const T& newer) {
    std::size_t bytes = sizeof(T);
    if constexpr (requires { older.grid; }) {
        bytes += bytesOnlyInGrid(older.grid, newer.grid);
    }
    if constexpr (requires { older.instances; }) {
        bytes += older.instances.sameAs(newer.instances) ? 0 : older.instances->size() * sizeof(Instance);
        bytes += older.animations.sameAs(newer.animations) ? 0 : bytesOfAnimations(*older.animations);
    }
    if constexpr (requires { older.weights; }) {
        bytes += older.weights.sameAs(newer.weights) ? 0 : bytesOnlyInWeights(*older.weights, *newer.weights);
    }
    if constexpr (requires { older.shape; }) {
        bytes += older.shape && older.shape != newer.shape ? bytesOfShape(*older.shape) : 0;
    }
    if constexpr (requires { older.colors; }) {
        bytes += older.colors.size() * sizeof(PaletteColor);
    }
    return bytes;
}

} // namespace

std::size_t bytesOnlyIn(const Project& older, const Project& newer) {
    std::size_t bytes = sizeof(Project);
    for (const auto& [path, image] : older.images.painted()) {
        const ImageFile* kept = newer.images.find(path);
        bytes += kept != nullptr && *kept == image ? 0 : image.pixels->pixels.size() * sizeof(Color);
    }
    Project::forEachTable([&]<class T>(AssetTable<T> Project::* table) {
        if ((older.*table).sameAs(newer.*table)) {
            return;
        }
        bytes += (older.*table).size() * sizeof(Shared<T>);
        const T deleted;
        for (const T& asset : (older.*table).all()) {
            if (const T* kept = (newer.*table).find(asset.id); kept != &asset) {
                bytes += bytesOnlyInAsset(asset, kept != nullptr ? *kept : deleted);
            }
        }
    });
    return bytes;
}

std::size_t trimHistory(std::vector<Document::Step>& steps, std::size_t budget) {
    constexpr std::size_t stepsBetweenSums = 64;
    if (steps.size() <= 2) {
        return 0;
    }
    const auto cost = [&](std::size_t step) { return bytesOnlyIn(steps[step].project, steps[step + 1].project); };
    std::size_t oldestKept = steps.size() - 2;
    std::size_t total = cost(oldestKept);
    if (steps.back().revision % stepsBetweenSums != 0 && total < budget / (8 * stepsBetweenSums)) {
        return 0;
    }
    for (; oldestKept > 0; --oldestKept) {
        total += cost(oldestKept - 1);
        if (total > budget) {
            break;
        }
    }
    steps.erase(steps.begin(), steps.begin() + static_cast<std::ptrdiff_t>(oldestKept));
    return oldestKept;
}

} // namespace vx
