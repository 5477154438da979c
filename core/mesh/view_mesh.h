#pragma once

#include "core/mesh/plane.h"
#include "core/model/surface.h"

#include <glm/gtc/type_precision.hpp>

namespace vx {

/// A rectangle of merged faces.
struct ViewQuad {
    /// Counter-clockwise seen from outside, in cells from the low corner of the meshed box.
    std::array<glm::i16vec3, 4> corners;
    /// At each corner: 0 in the open, to 3 in a crease.
    std::array<std::uint8_t, 4> occlusion{};
    Direction direction = Direction::Top;
    /// Its place in ViewMesh::looks.
    std::uint32_t look = 0;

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
