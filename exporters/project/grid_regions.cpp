#include "project/grid_regions.h"

#include <algorithm>
#include <unordered_map>

namespace vx {

GridRegions::GridRegions(const Grid& grid) : chunks_(grid.chunks()) {
    const auto hash = [](const Block* block) { return BlockHash()(*block); };
    const auto equal = [](const Block* a, const Block* b) { return *a == *b; };
    std::unordered_map<const Block*, int, decltype(hash), decltype(equal)> valueOf;
    for (const PlacedChunk& placed : chunks_) {
        for (const Block& block : placed.chunk->key()) {
            if (valueOf.try_emplace(&block).second) {
                key_.push_back(&block);
            }
        }
    }
    const auto own = std::ranges::stable_partition(key_, [](const Block* block) { return !block->shape; });
    std::ranges::stable_sort(key_.begin(), own.begin(), {}, [](const Block* block) {
        return std::tuple(block->definition, block->secondary, block->sharedShape, block->turn);
    });
    for (int index = 0; index < std::ssize(key_); ++index) {
        valueOf[key_[index]] = index + 1;
    }
    for (const PlacedChunk& placed : chunks_) {
        std::vector<int>& values = values_.emplace_back(1, 0);
        for (const Block& block : placed.chunk->key()) {
            values.push_back(valueOf[&block]);
        }
    }
}

Box GridRegions::box(std::size_t region) const {
    return chunks_[region].chunk->bounds().moved(chunks_[region].position * chunkSide);
}

std::vector<int> GridRegions::runs(std::size_t region) const {
    const Chunk& chunk = *chunks_[region].chunk;
    const std::vector<int>& values = values_[region];
    if (chunk.isUniform()) {
        return {chunkVolume, values[1]};
    }
    std::vector<int> runs;
    int last = -1;
    chunk.bounds().forEach([&](glm::ivec3 at) {
        if (const int entry = chunk.entry(Chunk::indexOf(at)); entry == last) {
            ++runs[runs.size() - 2];
        } else {
            runs.insert(runs.end(), {1, values[last = entry]});
        }
    });
    return runs;
}

} // namespace vx
