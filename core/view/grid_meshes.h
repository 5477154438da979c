#pragma once

#include "core/view/detail_node.h"
#include "core/view/look_changes.h"

namespace vx {

/// The meshes of one grid at every level of detail, and which of them are out of date. Only what is asked for is
/// meshed.
class GridMeshes {
public:
    /// Marks the regions that look different in this state. False when none does.
    /// With `direct`, the first view of the grid skips the coarse meshes that would stand in while it loads.
    bool update(const Grid& grid, const ViewMeshOptions& options, const LookChanges& looks, int cellShift, bool direct);

    const Grid& grid() const { return grid_; }
    const ViewMeshOptions& options() const { return options_; }
    const std::vector<std::unique_ptr<DetailNode>>& roots() const { return roots_; }

    /// Visits every node, parents first.
    void forEachNode(const std::function<void(DetailNode&)>& visit) const;
    /// Drops the meshes of the nodes that were last used before a time, and of all below them. Roots are kept.
    void forgetUnusedSince(std::uint64_t time);
    /// Gives the chunk around a block a level of detail for each 4³ blocks. That destroys its finer nodes.
    void split(glm::ivec3 block);

private:
    /// Makes the nodes of this coarseness and finer that hold these blocks of one chunk.
    void addBlocks(std::vector<std::unique_ptr<DetailNode>>& siblings, const Box& blocks, int coarseness, bool isPart,
                   bool passable);
    /// The meshes that depend on these blocks.
    void mark(const Box& blocks);
    void markLooks(const LookChanges& looks);
    void markCut(const std::optional<Box>& old);

    Grid grid_;
    ViewMeshOptions options_;
    int cellShift_ = 0;
    std::vector<std::unique_ptr<DetailNode>> roots_;
};

} // namespace vx
