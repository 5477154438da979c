#pragma once

#include "core/model/level.h"

namespace vx {

/// Adds to [count, value, ...].
void appendRun(std::vector<std::int64_t>& runs, std::int64_t count, int value);

/// A grid as files hold it: a key, and a region for each chunk, so that an edit changes few lines.
/// Before those come the regions that carry unknown fields, each with the blocks that now lie in its box.
/// It points into the grid, which it keeps alive.
class GridRegions {
public:
    explicit GridRegions(const GridAsset& asset);

    /// Blocks without a shape of their own come first, in an order that edits elsewhere do not disturb.
    const std::vector<const Block*>& key() const { return key_; }
    std::size_t regionCount() const { return kept_.size() + chunks_.size(); }
    Box box(std::size_t region) const;
    /// [count, value, ...]
    std::vector<std::int64_t> runs(std::size_t region) const;

private:
    struct ChunkRegion : PlacedChunk {
        /// The value of each of the chunk's entries.
        std::vector<int> values;
        /// The entries that no kept region has taken. Empty while that is all of them.
        std::vector<Chunk::Entry> left;
    };

    std::vector<std::int64_t> takeRuns(const Box& box);

    std::vector<ChunkRegion> chunks_;
    Grid grid_;
    std::vector<const Block*> key_;
    std::vector<std::pair<Box, std::vector<std::int64_t>>> kept_;
};

} // namespace vx
