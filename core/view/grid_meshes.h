#pragma once

#include "view/look_changes.h"
#include "view/region_mesh.h"

namespace vx {

/// A region is 4³ blocks: the unit of meshing, small enough that a brush stroke stays fluid in a dense model.
inline constexpr int regionShift = 2;
inline constexpr int regionSide = 1 << regionShift;

/// Regions of one chunk that share a vertex buffer: the unit of culling and drawing. Immutable.
struct Batch {
    glm::ivec3 chunk{0};
    /// In blocks of its grid.
    glm::dvec3 low{0};
    glm::dvec3 high{0};
    std::vector<RegionMeshPtr> regions;
    /// Each once.
    std::vector<std::uint32_t> surfaces;
    bool glows = false;
};

using BatchPtr = std::shared_ptr<const Batch>;

/// The meshes of one grid, and which of its regions are out of date.
class GridMeshes {
public:
    struct ChunkMeshes {
        std::map<glm::ivec3, RegionMeshPtr, PositionLess> regions;
        std::vector<BatchPtr> batches;
    };
    using Chunks = std::map<glm::ivec3, ChunkMeshes, PositionLess>;

    /// Marks the regions that look different in this state.
    void update(const Grid& grid, const ViewMeshOptions& options, const LookChanges& looks, int resolution);

    const Grid& grid() const { return grid_; }
    const ViewMeshOptions& options() const { return options_; }
    std::size_t staleCount() const { return staleCount_; }
    /// Unmarks and returns up to `most` stale regions, as boxes of blocks, those nearest to a point first.
    std::vector<Box> takeStale(glm::dvec3 near, std::size_t most);
    /// Holds a region's new mesh back until commit(), so that neighbours change together and leave no gap.
    void stage(const Box& region, RegionMeshPtr mesh) { staged_.emplace_back(region.low, std::move(mesh)); }
    /// False when nothing was staged.
    bool commit(int resolution);

    const Chunks& chunks() const { return chunks_; }

private:
    /// The regions that these blocks touch, where there is or was something to draw.
    void mark(const Box& blocks);
    void markEdits(const Grid& old);
    void markLooks(const LookChanges& looks);
    void markCut(const std::optional<Box>& old, int resolution);

    Grid grid_;
    ViewMeshOptions options_;
    Chunks chunks_;
    /// By chunk, a bit for each region.
    std::map<glm::ivec3, std::uint64_t, PositionLess> stale_;
    std::size_t staleCount_ = 0;
    std::vector<std::pair<glm::ivec3, RegionMeshPtr>> staged_;
};

} // namespace vx
