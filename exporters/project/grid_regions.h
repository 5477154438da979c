#pragma once

#include "voxel/grid.h"

namespace vx {

/// A grid as files hold it: a key, and a region for each chunk, so that an edit changes few lines.
/// It points into the grid, which it keeps alive.
class GridRegions {
public:
    explicit GridRegions(const Grid& grid);

    /// Blocks without a shape of their own come first, in an order that edits elsewhere do not disturb.
    const std::vector<const Block*>& key() const { return key_; }
    std::size_t regionCount() const { return chunks_.size(); }
    Box box(std::size_t region) const;
    /// [count, value, ...]
    std::vector<int> runs(std::size_t region) const;

private:
    std::vector<PlacedChunk> chunks_;
    std::vector<const Block*> key_;
    /// For each chunk, the value of each of its entries.
    std::vector<std::vector<int>> values_;
};

} // namespace vx
