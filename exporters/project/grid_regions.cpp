#include "exporters/project/grid_regions.h"

#include <algorithm>
#include <unordered_map>
#include <utility>

namespace vx {

void appendRun(std::vector<std::int64_t>& runs, std::int64_t count, int value) {
    if (!runs.empty() && runs.back() == value) {
        runs[runs.size() - 2] += count;
    } else if (count > 0) {
        runs.insert(runs.end(), {count, value});
    }
}

GridRegions::GridRegions(const GridAsset& asset) : grid_(asset.grid) {
    for (const PlacedChunk& placed : grid_.chunks()) {
        chunks_.push_back({placed});
    }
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
    for (ChunkRegion& region : chunks_) {
        region.values = {0};
        for (const Block& block : region.chunk->key()) {
            region.values.push_back(valueOf[&block]);
        }
    }
    for (const KeptRegion& region : asset.keptRegions) {
        kept_.emplace_back(region.box, takeRuns(region.box));
    }
    std::erase_if(chunks_, [](const ChunkRegion& region) { return std::ranges::count(region.left, 0) == chunkVolume; });
}

/// The box may be far larger than its content, so the filled stretches are gathered and the gaps follow from them.
std::vector<std::int64_t> GridRegions::takeRuns(const Box& box) {
    struct Stretch {
        std::int64_t start = 0;
        std::int64_t count = 0;
        int value = 0;
    };
    std::vector<Stretch> stretches;
    const Box touched = box.coarsened(chunkShift);
    auto region = std::ranges::lower_bound(chunks_, touched.low, PositionLess(), &PlacedChunk::position);
    for (; region != chunks_.end() && !PositionLess()(touched.high - 1, region->position); ++region) {
        if (touched.contains(region->position) && region->left.empty()) {
            region->left = region->chunk->entries();
        }
        box.intersected(Box::around(region->position).scaled(chunkSide)).forEach([&](glm::ivec3 at) {
            const int value = region->values[std::exchange(region->left[Chunk::indexOf(at)], 0)];
            const glm::ivec3 within = at - box.low;
            const std::int64_t start = (std::int64_t{within.y} * box.size().z + within.z) * box.size().x + within.x;
            Stretch* last = stretches.empty() ? nullptr : &stretches.back();
            if (last != nullptr && last->value == value && last->start + last->count == start) {
                ++last->count;
            } else if (value != 0) {
                stretches.push_back({start, 1, value});
            }
        });
    }
    std::ranges::sort(stretches, {}, &Stretch::start);
    std::vector<std::int64_t> runs;
    std::int64_t next = 0;
    for (const auto& [start, count, value] : stretches) {
        appendRun(runs, start - next, 0);
        appendRun(runs, count, value);
        next = start + count;
    }
    appendRun(runs, box.volume() - next, 0);
    return runs;
}

Box GridRegions::box(std::size_t region) const {
    if (region < kept_.size()) {
        return kept_[region].first;
    }
    const PlacedChunk& placed = chunks_[region - kept_.size()];
    return placed.chunk->bounds().moved(placed.position * chunkSide);
}

std::vector<std::int64_t> GridRegions::runs(std::size_t region) const {
    if (region < kept_.size()) {
        return kept_[region].second;
    }
    const ChunkRegion& own = chunks_[region - kept_.size()];
    if (own.chunk->isUniform() && own.left.empty()) {
        return {chunkVolume, own.values[1]};
    }
    std::vector<std::int64_t> runs;
    own.chunk->bounds().forEach([&](glm::ivec3 at) {
        const int index = Chunk::indexOf(at);
        appendRun(runs, 1, own.values[own.left.empty() ? own.chunk->entry(index) : own.left[index]]);
    });
    return runs;
}

} // namespace vx
