#pragma once

#include "core/mesh/plane.h"
#include "core/model/surface.h"

#include <glm/gtc/type_precision.hpp>

namespace vx {

/// A rectangle of merged faces, in cells from the low corner of the meshed box.
struct ViewQuad {
    /// In its plane: see planeAxes().
    glm::i16vec2 low{0};
    glm::i16vec2 high{0};
    std::int16_t depth = 0;
    Direction direction = Direction::Top;
    /// As cornerOcclusion() gives it.
    std::uint8_t occlusion = 0;
    /// Its place in ViewMesh::looks.
    std::uint32_t look = 0;

    /// Counter-clockwise seen from outside.
    glm::ivec3 corner(int index) const {
        const glm::ivec2 at = PlaneRect{low, high}.corners()[inPlaneOrder(index)];
        return pointInPlane<int>(axisOf(direction), depth, at.x, at.y);
    }
    /// 0 in the open, to 3 in a crease.
    int occlusionAt(int corner) const { return occlusion >> 2 * inPlaneOrder(corner) & 3; }
    int inPlaneOrder(int corner) const { return keepsWinding(direction) ? corner : 3 - corner; }

    bool operator==(const ViewQuad&) const = default;
};

struct ViewBillboard {
    /// In blocks from the low corner of the meshed box.
    glm::ivec3 block{0};
    std::uint32_t look = 0;
    /// In cells.
    int drop = 0;

    bool operator==(const ViewBillboard&) const = default;
};

/// A part of a grid, meshed for drawing. Its looks point into the project that it was made from.
struct ViewMesh {
    std::vector<FaceLook> looks;
    std::vector<ViewQuad> quads;
    std::vector<ViewBillboard> billboards;
};

struct ViewMeshOptions {
    bool ambientOcclusion = true;
    /// Cells outside this box count as empty, so a cut-away shows its cut faces.
    std::optional<Box> clip;
};

/// Meshes a box of blocks, at most 512 a side, on the calling thread. Faces merge where look and occlusion agree.
/// The result depends only on the blocks of `blocks.grown(1)`.
ViewMesh meshForView(const BlockResolver& resolver, const Grid& grid, const Box& blocks,
                     const ViewMeshOptions& options = {});

} // namespace vx
