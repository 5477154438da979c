#pragma once

#include "core/voxel/grid.h"

#include <unordered_map>

namespace vx {

/// Collects changes to a grid, and copies only the chunks that they touch.
class GridBuilder {
public:
    explicit GridBuilder(Grid start = {}) : start_(std::move(start)) {}

    /// Null where there is none. Valid until the next change.
    const Block* blockAt(glm::ivec3 position) const;

    void set(glm::ivec3 position, const Block& block) { fill(Box::around(position), block); }
    void erase(glm::ivec3 position) { clear(Box::around(position)); }
    void fill(const Box& box, const Block& block) { assign(box, &block); }
    void clear(const Box& box) { assign(box, nullptr); }

    /// The grid as it stands; building may go on. Chunks that end up as they began stay shared.
    Grid build();

private:
    struct Draft {
        std::vector<Block> key;
        /// Empty while the whole chunk is the key's one block, or nothing.
        std::vector<Chunk::Entry> entries;
    };

    void assign(const Box& box, const Block* block);
    /// With its entries written out.
    Draft& draftAt(glm::ivec3 chunkPosition);
    static Draft draftOf(const Chunk* chunk);
    static Chunk::Entry entryFor(Draft& draft, const Block& block);

    Grid start_;
    std::unordered_map<glm::ivec3, Draft, PositionHash> drafts_;
};

} // namespace vx
