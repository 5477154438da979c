#pragma once

#include "core/mesh/face_groups.h"
#include "core/mesh/region.h"
#include "core/model/resolved_grid.h"

namespace vx {

/// The faces of one group in one layer of one block.
struct FaceTile {
    const ResolvedBlock* block = nullptr;
    /// A row for each cell along v; bit u is a face.
    const std::uint32_t* rows = nullptr;
    /// The block's, along the plane's u and v.
    glm::ivec2 position{0};
    /// Its place in GridFaces::groups.
    int group = 0;
    /// The cells' coordinate across the plane, within the block.
    int layer = 0;
};

/// All faces of a grid that lie in one plane and look one way.
struct FacePlane {
    Direction direction = Direction::Top;
    /// In cells.
    int depth = 0;
    std::span<FaceTile> tiles;

    /// Orders the tiles by group, then v, then u, and returns those of each group.
    std::vector<std::span<const FaceTile>> tilesByGroup() const;
};

struct PlacedBillboard {
    glm::ivec3 block{0};
    int group = 0;
    /// In cells.
    int drop = 0;
};

/// Every visible face of a grid. It points into the ResolvedGrid that it was made from.
struct GridFaces {
    std::vector<FaceGroup> groups;
    /// By direction, then depth.
    std::vector<FacePlane> planes;
    std::vector<PlacedBillboard> billboards;
    /// For baking its layered materials.
    LayerWeights weights;

    /// What the planes and tiles point into.
    std::vector<FaceTile> tileStore;
    std::vector<std::vector<std::uint32_t>> rowStore;
};

GridFaces findFaces(const ResolvedGrid& grid, int resolution, const FaceGrouper& grouper, bool watertight,
                    const Progress& progress);

/// The cells that these tiles, of one group and in order, cover.
void traceRegion(std::span<const FaceTile> tiles, int resolution, Region& region);

} // namespace vx
