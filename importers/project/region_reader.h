#pragma once

#include "json/json_value.h"
#include "voxel/grid.h"

#include <unordered_map>

namespace vx {

/// Turns the regions of one grid into chunks, in a time that follows the runs and the chunks that they fill.
class RegionReader {
public:
    /// `chunksLeft` is shared by the grids of a file, and counts down.
    RegionReader(std::span<const Block> key, std::int64_t& chunksLeft) : key_(key), chunksLeft_(chunksLeft) {}

    /// Returns the region's unknown fields, which have no place in a grid.
    Fields read(const JsonValue& region);
    Grid finish();

private:
    struct Draft {
        /// Places in the grid's key.
        std::vector<std::uint32_t> key;
        /// Empty when one block fills the chunk.
        std::vector<Chunk::Entry> entries;
        /// A guess at each grid key's entry, by its low bits. A miss only repeats a block, which Chunk::make merges.
        std::array<Chunk::Entry, 32> recent{};
    };

    void fillRun(const Box& region, std::int64_t start, std::int64_t count, std::uint32_t block, const JsonValue& runs);
    void fillChunk(glm::ivec3 position, const Box& box, std::uint32_t block, const JsonValue& runs);

    std::span<const Block> key_;
    std::int64_t& chunksLeft_;
    std::unordered_map<glm::ivec3, Draft, PositionHash> drafts_;
};

/// Reads [count, value, ...], whose counts must add up to `total` of `unit`.
std::vector<std::int64_t> readRuns(const JsonValue& runs, std::int64_t total, std::string_view unit);

} // namespace vx
