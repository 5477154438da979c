#pragma once

#include "core/json/json_value.h"
#include "core/model/level.h"

#include <unordered_map>

namespace vx {

/// Turns the regions of one grid into chunks, in a time that follows the runs and the chunks that they fill.
class RegionReader {
public:
    /// `chunksLeft` is shared by the grids of a file, and counts down.
    RegionReader(std::span<const Block> key, std::int64_t& chunksLeft) : key_(key), chunksLeft_(chunksLeft) {}

    /// `blocks` has the place in the key for each value of the region, from 1. Returns its box.
    Box read(JsonObject& fields, std::span<const std::uint32_t> blocks);
    Grid finish();

private:
    struct Piece {
        /// Within the chunk.
        Box box;
        /// A place in the grid's key.
        std::uint32_t block = 0;
    };

    struct Draft {
        /// The first few boxes. A wide floor needs no more, and all its chunks then become one.
        std::vector<Piece> pieces;
        /// Places in the grid's key.
        std::vector<std::uint32_t> key;
        /// Empty until the pieces are painted into it.
        std::vector<Chunk::Entry> entries;
        /// A guess at each grid key's entry, by its low bits. A miss only repeats a block, which Chunk::make merges.
        std::array<Chunk::Entry, 32> recent{};

        /// Both return false when the box, which is within the chunk, overlaps an earlier one.
        bool add(const Box& part, std::uint32_t block);
        bool paint(const Box& part, std::uint32_t block);
        void paintPieces();
    };

    void fillRun(const Box& region, std::int64_t start, std::int64_t count, std::uint32_t block, const JsonValue& runs);
    ChunkPtr chunkOf(Draft draft) const;

    std::span<const Block> key_;
    std::int64_t& chunksLeft_;
    std::unordered_map<glm::ivec3, Draft, PositionHash> drafts_;
};

/// Reads [count, value, ...], whose counts must add up to `total` of `unit`.
std::vector<std::int64_t> readRuns(const JsonValue& runs, std::int64_t total, std::string_view unit);

} // namespace vx
