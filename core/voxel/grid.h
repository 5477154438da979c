#pragma once

#include "core/base/shared.h"
#include "core/voxel/chunk.h"

#include <functional>

namespace vx {

struct PlacedChunk {
    /// In chunks.
    glm::ivec3 position{0};
    ChunkPtr chunk;
};

/// A sparse, unbounded grid of blocks. Immutable and cheap to copy; GridBuilder makes changed copies.
///
/// Chunks are grouped in sectors, so that a change copies one short list of each and shares all the rest.
class Grid {
public:
    bool empty() const { return sectors_->empty(); }
    /// Null where there is none. The position is in chunks.
    const Chunk* chunkAt(glm::ivec3 position) const;
    /// Null where there is none.
    const Block* blockAt(glm::ivec3 position) const {
        const Chunk* chunk = chunkAt(position >> chunkShift);
        return chunk != nullptr ? chunk->at(position) : nullptr;
    }

    /// In PositionLess order.
    std::vector<PlacedChunk> chunks() const;
    /// Around the blocks.
    Box bounds() const;
    /// Chunk by chunk, in a stable order.
    void forEachBlock(const std::function<void(glm::ivec3, const Block&)>& visit) const;

    /// With these chunks in place; a null one is removed. Each position may come once.
    Grid withChunks(std::vector<PlacedChunk> changes) const;
    /// With each distinct block replaced, or removed for nullopt. Untouched chunks stay shared.
    Grid transformed(const std::function<std::optional<Block>(const Block&)>& change) const;

    /// The chunks, by position, that are not shared with `other`. The time follows the change, not the grid.
    std::vector<glm::ivec3> chunksDifferingFrom(const Grid& other) const;
    /// The blocks, by position, that differ from those of `other`.
    std::vector<glm::ivec3> blocksDifferingFrom(const Grid& other) const;

    /// True when one is an unchanged copy of the other.
    bool sameAs(const Grid& other) const { return sectors_.sameAs(other.sectors_); }
    bool operator==(const Grid& other) const;

private:
    struct Sector {
        glm::ivec3 position{0};
        /// Around its blocks.
        Box bounds;
        Shared<std::vector<PlacedChunk>> chunks;
    };

    Shared<std::vector<Sector>> sectors_;
};

} // namespace vx
