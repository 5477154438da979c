#pragma once

#include "core/mesh/block_faces.h"
#include "core/mesh/plane.h"

namespace vx {

/// Whether a block's cells can darken the corners of faces beside them.
inline bool castsOcclusion(const ResolvedBlock& block) {
    return block.render == RenderMode::Opaque || block.render == RenderMode::Cutout;
}

/// Two bits for each corner of a face, in the order of PlaneRect::corners(): 0 in the open, to 3 in a crease.
/// `occludes(u, v)` tells of the cells around the one in front of the face, with u and v from -1 to 1.
template <class Occludes>
std::uint32_t cornerOcclusion(const Occludes& occludes) {
    const std::array<std::uint32_t, 2> alongU{occludes(-1, 0), occludes(1, 0)};
    const std::array<std::uint32_t, 2> alongV{occludes(0, -1), occludes(0, 1)};
    const auto corner = [&](int u, int v) {
        return alongU[u] + alongV[v] + ((alongU[u] & alongV[v]) | (occludes(2 * u - 1, 2 * v - 1) ? 1U : 0U));
    };
    return corner(0, 0) | corner(1, 0) << 2 | corner(1, 1) << 4 | corner(0, 1) << 6;
}

/// The occluding cells of one block and of a shell one cell thick around it.
class Occluders {
public:
    /// `blockAt(offset)` gives the block itself and its 26 neighbours.
    template <class BlockAt>
    void gather(int resolution, const BlockAt& blockAt) {
        std::fill_n(rows_.begin(), (resolution + 2) * stride, 0);
        const Box shell = Box{glm::ivec3(0), glm::ivec3(resolution)}.grown(1);
        Box::around({0, 0, 0}).grown(1).forEach([&](glm::ivec3 offset) {
            const ResolvedBlock* block = blockAt(offset);
            if (block == nullptr || !castsOcclusion(*block)) {
                return;
            }
            const glm::ivec3 origin = offset * resolution;
            const Box cells = block->shape->bounds().intersected(shell.moved(-origin));
            for (int y = cells.low.y; y < cells.high.y && !cells.empty(); ++y) {
                for (int z = cells.low.z; z < cells.high.z; ++z) {
                    const std::uint64_t row = block->shape->row(y, z) & ~(block->hasGlass ? glassRow(*block, y, z) : 0);
                    rows_[(origin.y + y + 1) * stride + origin.z + z + 1] |=
                        offset.x < 0 ? row >> (resolution - 1) : row << (origin.x + 1);
                }
            }
        });
    }

    /// For a face of one of the block's cells; see cornerOcclusion().
    std::uint32_t cornersOf(glm::ivec3 cell, Direction direction) const {
        constexpr std::array strides{1, 64 * stride, 64};
        const int axis = axisOf(direction);
        const int front = (cell.x + 1) * strides[0] + (cell.y + 1) * strides[1] + (cell.z + 1) * strides[2] +
                          (isPositive(direction) ? strides[axis] : -strides[axis]);
        const int strideU = strides[planeAxes(axis)[0]];
        const int strideV = strides[planeAxes(axis)[1]];
        return cornerOcclusion([&](int u, int v) {
            const int bit = front + u * strideU + v * strideV;
            return (rows_[bit >> 6] >> (bit & 63) & 1) != 0;
        });
    }

private:
    static constexpr int stride = maxResolution + 2;
    std::array<std::uint64_t, stride * stride> rows_;
};

} // namespace vx
