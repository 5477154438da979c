#pragma once

#include "core/voxel/block.h"

namespace vx {

inline constexpr int chunkShift = 4;
inline constexpr int chunkSide = 1 << chunkShift;
inline constexpr int chunkVolume = chunkSide * chunkSide * chunkSide;

class Chunk;
using ChunkPtr = std::shared_ptr<const Chunk>;

/// 16³ blocks, as entries in a key of the distinct ones. Immutable and never empty. A uniform chunk has no array.
class Chunk {
public:
    /// 0 for no block, or a place in the key counted from 1.
    using Entry = std::uint16_t;

    /// The key may have unused and repeated blocks. Returns null when no entry holds a block.
    static ChunkPtr make(std::span<const Block> key, std::vector<Entry> entries);
    static ChunkPtr uniform(Block block);

    /// Takes a position in the grid or in the chunk alike.
    static int indexOf(glm::ivec3 at) {
        constexpr int mask = chunkSide - 1;
        return (at.x & mask) | (at.z & mask) << chunkShift | (at.y & mask) << 2 * chunkShift;
    }

    /// Each distinct block once, in order of first use.
    std::span<const Block> key() const { return key_; }
    /// How many places hold each block of the key.
    std::span<const std::uint16_t> counts() const { return counts_; }
    bool isUniform() const { return entries_.empty(); }
    Entry entry(int index) const { return entries_.empty() ? Entry{1} : entries_[index]; }
    std::vector<Entry> entries() const { return entries_.empty() ? std::vector<Entry>(chunkVolume, 1) : entries_; }
    const Block* at(glm::ivec3 position) const {
        const Entry found = entry(indexOf(position));
        return found == 0 ? nullptr : &key_[found - 1];
    }
    /// Around the blocks, from 0 to chunkSide.
    const Box& bounds() const { return bounds_; }

    bool operator==(const Chunk& other) const { return entries_ == other.entries_ && key_ == other.key_; }

private:
    Chunk() = default;

    std::vector<Block> key_;
    std::vector<std::uint16_t> counts_;
    std::vector<Entry> entries_;
    Box bounds_;
};

} // namespace vx
