#include "core/voxel/chunk.h"

#include <algorithm>
#include <bit>
#include <unordered_map>

namespace vx {

ChunkPtr Chunk::make(std::span<const Block> key, std::vector<Entry> entries) {
    Chunk chunk;
    std::vector<Entry> renumbered(key.size() + 1);
    std::unordered_map<std::reference_wrapper<const Block>, Entry, BlockHash, std::equal_to<Block>>
        distinct; // NOLINT(modernize-use-transparent-functors)
    glm::uvec3 used(0);
    for (int row = 0; row < chunkVolume; row += chunkSide) {
        // Runs of one entry are the rule, so each is renumbered and counted at once.
        for (int start = 0, end = 0; start < chunkSide; start = end) {
            const Entry old = entries[row + start];
            while (end < chunkSide && entries[row + end] == old) {
                ++end;
            }
            if (old == 0) {
                continue;
            }
            if (renumbered[old] == 0) {
                const auto [known, isNew] =
                    distinct.try_emplace(key[old - 1], static_cast<Entry>(chunk.key_.size() + 1));
                if (isNew) {
                    chunk.key_.push_back(key[old - 1]);
                    chunk.counts_.push_back(0);
                }
                renumbered[old] = known->second;
            }
            if (renumbered[old] != old) {
                std::fill_n(&entries[row + start], end - start, renumbered[old]);
            }
            chunk.counts_[renumbered[old] - 1] += end - start;
            used |= glm::uvec3(1U << start | 1U << (end - 1), 1U << (row >> 2 * chunkShift),
                               1U << (row >> chunkShift & (chunkSide - 1)));
        }
    }
    if (chunk.key_.empty()) {
        return nullptr;
    }
    for (int axis = 0; axis < 3; ++axis) {
        chunk.bounds_.low[axis] = std::countr_zero(used[axis]);
        chunk.bounds_.high[axis] = static_cast<int>(std::bit_width(used[axis]));
    }
    if (chunk.counts_.front() != chunkVolume) {
        chunk.entries_ = std::move(entries);
    }
    return std::make_shared<const Chunk>(std::move(chunk));
}

ChunkPtr Chunk::uniform(Block block) {
    Chunk chunk;
    chunk.key_.push_back(std::move(block));
    chunk.counts_.push_back(chunkVolume);
    chunk.bounds_.high = glm::ivec3(chunkSide);
    return std::make_shared<const Chunk>(std::move(chunk));
}

} // namespace vx
