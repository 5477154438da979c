#pragma once

#include "core/model/level.h"

#include <functional>
#include <unordered_map>

namespace vx {

/// Adds to [count, value, ...].
void appendRun(std::vector<std::int64_t>& runs, std::int64_t count, int value);

/// A box of a grid as files hold it, which means the same whatever is written beside it.
struct GridRegion {
    Box box;
    /// In the order in which they first come. They point into the grid.
    std::vector<const Block*> blocks;
    /// [count, value, ...], where a value is 0 or counts into `blocks` from 1.
    std::vector<std::int64_t> runs;
    /// Null for none.
    const Fields* unknown = nullptr;
};

/// First the regions that carry unknown fields, each with the blocks that now lie in its box. Then one for each chunk,
/// or smaller ones where it has many carved blocks, column by column: so an edit changes few, and adds its new ones
/// beside those that lie near.
void forEachRegion(const GridAsset& asset, const std::function<void(const GridRegion&)>& visit);

/// The one key for a whole grid that version 1 has. Blocks without a shape of their own come first.
class GridKey {
public:
    explicit GridKey(const Grid& grid);

    const std::vector<const Block*>& blocks() const { return blocks_; }
    /// Counted from 1.
    int valueOf(const Block* block) const { return values_.at(*block); }

private:
    std::vector<const Block*> blocks_;
    std::unordered_map<Block, int, BlockHash> values_;
};

} // namespace vx
