#pragma once

#include "core/view/region_mesh.h"

namespace vx {

/// Regions of one node that share a vertex buffer: the unit of culling and drawing. Immutable.
struct Batch {
    /// Its vertices count from this chunk's low corner.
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

/// A cube of a grid at one level of detail. Its children show the same cube with cells half as wide.
///
/// It is meshed in regions of at most 64 cells a side: at full detail, 4³ blocks, which is small enough that a brush
/// stroke stays fluid in a dense model.
struct DetailNode {
    /// A part of a split chunk is only 4³ blocks, whatever its coarseness.
    DetailNode(glm::ivec3 within, int coarsenessOfCells, int cellShift, bool isPart);

    /// Its cells are 2^coarseness times as wide as the grid's. At 0 it is a chunk.
    int coarseness;
    /// Its regions and its cube are 2^shift blocks wide.
    int regionShift;
    int shift;
    Box cube;
    /// Around every block that it has held.
    Box blocks;
    std::vector<std::unique_ptr<DetailNode>> children;
    /// All below it are parts, because its chunk is too dense to draw whole. Its children are as coarse as itself.
    bool split = false;

    /// A bit for each region that is out of date.
    std::uint64_t stale = 0;
    /// It has a whole mesh, although perhaps an old one.
    bool meshed = false;
    /// It may be drawn before it is meshed, since its parent has nothing better to show of it.
    bool passable = false;
    /// When a choice of detail last came through it.
    std::uint64_t lastUsed = 0;

    std::map<int, RegionMeshPtr> regions;
    std::vector<BatchPtr> batches;
    std::int64_t triangles = 0;
    /// Those that are drawn when a side is seen. The last are drawn always.
    std::array<std::int64_t, 7> trianglesOfSide{};
    /// Draw calls that all copies share, and those that each needs for itself.
    int sharedCalls = 0;
    int callsPerCopy = 0;

    Box regionAt(int bit) const;
    /// Where its vertices count from, in blocks.
    glm::ivec3 origin() const { return cube.low >> chunkShift << chunkShift; }
    std::int64_t trianglesOf(std::uint8_t sides) const;
    /// Marks the regions whose meshes depend on these blocks. False when none can.
    bool markStale(const Box& changed, int cellShift);
    /// Call it after changing `regions`. Once none is stale, the node counts as meshed.
    void finishRegions(int resolution);
    /// Keeps the pointer of any batch whose regions are unchanged, so that its buffer is kept too.
    void rebatch(int resolution);
    std::int64_t bytes() const { return triangles * 2 * static_cast<std::int64_t>(sizeof(DrawVertex)); }
};

} // namespace vx
