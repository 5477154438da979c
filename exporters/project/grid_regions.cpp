#include "exporters/project/grid_regions.h"

#include "core/voxel/grid_builder.h"

#include <algorithm>

namespace vx {
namespace {

/// The box may be far larger than its content, so the filled stretches are gathered and the gaps follow from them.
GridRegion keptRegionOf(const std::vector<PlacedChunk>& chunks, const KeptRegion& kept, GridBuilder& rest) {
    struct Stretch {
        std::int64_t start = 0;
        std::int64_t count = 0;
        const Block* block = nullptr;
    };
    const Box& box = kept.box;
    const Box touched = box.coarsened(chunkShift);
    std::vector<Stretch> stretches;
    auto placed = std::ranges::lower_bound(chunks, touched.low, PositionLess(), &PlacedChunk::position);
    for (; placed != chunks.end() && !PositionLess()(touched.high - 1, placed->position); ++placed) {
        box.intersected(Box::around(placed->position).scaled(chunkSide)).forEach([&](glm::ivec3 at) {
            const Block* block = rest.blockAt(at) != nullptr ? placed->chunk->at(at) : nullptr;
            const glm::ivec3 within = at - box.low;
            const std::int64_t start = (std::int64_t{within.y} * box.size().z + within.z) * box.size().x + within.x;
            Stretch* last = stretches.empty() ? nullptr : &stretches.back();
            if (last != nullptr && last->block == block && last->start + last->count == start) {
                ++last->count;
            } else if (block != nullptr) {
                stretches.push_back({start, 1, block});
            }
            if (block != nullptr) {
                rest.erase(at);
            }
        });
    }
    std::ranges::sort(stretches, {}, &Stretch::start);
    GridRegion region{.box = box, .unknown = &kept.unknown};
    std::unordered_map<Block, int, BlockHash> values;
    std::int64_t next = 0;
    for (const auto& [start, count, block] : stretches) {
        const auto [known, isNew] = values.try_emplace(*block, values.size() + 1);
        region.blocks.insert(region.blocks.end(), isNew ? 1 : 0, block);
        appendRun(region.runs, start - next, 0);
        appendRun(region.runs, count, known->second);
        next = start + count;
    }
    appendRun(region.runs, box.volume() - next, 0);
    return region;
}

/// `box` lies within the chunk.
GridRegion regionOf(const PlacedChunk& placed, const Box& box) {
    const Chunk& chunk = *placed.chunk;
    GridRegion region{box.moved(placed.position * chunkSide)};
    if (chunk.isUniform()) {
        return {region.box, {chunk.key().data()}, {box.volume(), 1}};
    }
    std::vector<int> values(chunk.key().size() + 1);
    box.forEach([&](glm::ivec3 at) {
        const int entry = chunk.entry(Chunk::indexOf(at));
        if (entry != 0 && values[entry] == 0) {
            region.blocks.push_back(&chunk.key()[entry - 1]);
            values[entry] = static_cast<int>(region.blocks.size());
        }
        appendRun(region.runs, 1, values[entry]);
    });
    return region;
}

} // namespace

void appendRun(std::vector<std::int64_t>& runs, std::int64_t count, int value) {
    if (!runs.empty() && runs.back() == value) {
        runs[runs.size() - 2] += count;
    } else if (count > 0) {
        runs.insert(runs.end(), {count, value});
    }
}

void forEachRegion(const GridAsset& asset, const std::function<void(const GridRegion&)>& visit) {
    constexpr int manyShapes = 64;
    constexpr int smallSide = 4;
    std::vector<PlacedChunk> chunks = asset.grid.chunks();
    if (!asset.keptRegions.empty()) {
        GridBuilder rest(asset.grid);
        for (const KeptRegion& kept : asset.keptRegions) {
            visit(keptRegionOf(chunks, kept, rest));
        }
        chunks = rest.build().chunks();
    }
    std::ranges::sort(chunks, {}, [](const PlacedChunk& placed) {
        return std::tuple(placed.position.z, placed.position.x, placed.position.y);
    });
    for (const PlacedChunk& placed : chunks) {
        const bool carved = std::ranges::count_if(placed.chunk->key(), [](const Block& block) {
                                return block.shape && block.shape->painted();
                            }) > manyShapes;
        const int side = carved ? smallSide : chunkSide;
        Box{{}, glm::ivec3(chunkSide / side)}.forEach([&](glm::ivec3 part) {
            const Box box = Box::around(part).scaled(side).intersected(placed.chunk->bounds());
            if (const GridRegion region = box.empty() ? GridRegion{} : regionOf(placed, box); !region.blocks.empty()) {
                visit(region);
            }
        });
    }
}

GridKey::GridKey(const Grid& grid) {
    for (const PlacedChunk& placed : grid.chunks()) {
        for (const Block& block : placed.chunk->key()) {
            if (values_.try_emplace(block).second) {
                blocks_.push_back(&block);
            }
        }
    }
    const auto own = std::ranges::stable_partition(blocks_, [](const Block* block) { return !block->shape; });
    std::ranges::stable_sort(blocks_.begin(), own.begin(), {}, [](const Block* block) {
        return std::tuple(block->definition, block->secondary, block->sharedShape, block->turn);
    });
    for (int index = 0; index < std::ssize(blocks_); ++index) {
        values_[*blocks_[index]] = index + 1;
    }
}

} // namespace vx
