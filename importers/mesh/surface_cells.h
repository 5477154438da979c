#pragma once

#include "core/base/hash.h"
#include "core/voxel/direction.h"
#include "importers/mesh/visible_surface.h"

#include <unordered_map>

namespace vx {

/// What most of the surface in one cell is like.
struct SurfaceCell {
    float area = 0;
    Color color;
    /// The way that it faces most.
    Direction facing = Direction::Top;
    /// It belongs to a shell with holes, such as a hat around a head.
    bool sheet = false;
    std::uint32_t material = 0;

    /// Areas that are all but equal go to the same side each time, or a straight edge would be speckled.
    bool outweighs(const SurfaceCell& other) const;
};
using SurfaceCells = std::unordered_map<glm::ivec3, SurfaceCell, PositionHash>;

/// The cells that a surface passes through, or has points in. Its coordinates are in cells. What lies outside
/// `bounds` counts toward the nearest cell inside.
SurfaceCells cellsOnSurface(const VisibleSurface& surface, const MeshColors& colors, const Box& bounds,
                            const Progress& progress);

} // namespace vx
