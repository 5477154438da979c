#pragma once

#include "core/model/surface.h"

#include <unordered_map>

namespace vx {

struct ResolvedChunk {
    /// In chunks.
    glm::ivec3 position{0};
    const Chunk* chunk = nullptr;
    /// In the order of the chunk's key.
    std::vector<ResolvedBlock> key;

    const ResolvedBlock* at(glm::ivec3 block) const {
        const Chunk::Entry entry = chunk->entry(Chunk::indexOf(block));
        return entry == 0 ? nullptr : &key[entry - 1];
    }
};

/// A whole grid with every block resolved, for work that visits all of it. The resolver must outlive it.
class ResolvedGrid {
public:
    ResolvedGrid(const BlockResolver& resolver, Grid grid);
    ResolvedGrid(ResolvedGrid&&) = default;

    /// In PositionLess order.
    const std::vector<ResolvedChunk>& chunks() const { return chunks_; }
    /// Around the blocks.
    const Box& bounds() const { return bounds_; }
    const Box& chunkBounds() const { return chunkBounds_; }

    const ResolvedChunk* chunkAt(glm::ivec3 position) const {
        if (!chunkBounds_.contains(position)) {
            return nullptr;
        }
        if (!table_.empty()) {
            return table_[tableIndex(position)];
        }
        const auto found = scattered_.find(position);
        return found != scattered_.end() ? found->second : nullptr;
    }
    const ResolvedBlock* blockAt(glm::ivec3 position) const {
        const ResolvedChunk* chunk = chunkAt(position >> chunkShift);
        return chunk != nullptr ? chunk->at(position) : nullptr;
    }

private:
    std::size_t tableIndex(glm::ivec3 position) const {
        const glm::ivec3 at = position - chunkBounds_.low;
        const glm::ivec3 size = chunkBounds_.high - chunkBounds_.low;
        return at.x + size.x * (at.z + size.z * at.y);
    }

    Grid grid_;
    Box bounds_;
    Box chunkBounds_;
    std::vector<ResolvedChunk> chunks_;
    /// Chunks that lie close together are found in a table, and others by hash.
    std::vector<const ResolvedChunk*> table_;
    std::unordered_map<glm::ivec3, const ResolvedChunk*, PositionHash> scattered_;
};

} // namespace vx
