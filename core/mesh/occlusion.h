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
constexpr std::uint32_t cornerOcclusion(const Occludes& occludes) {
    const std::array<std::uint32_t, 2> alongU{occludes(-1, 0), occludes(1, 0)};
    const std::array<std::uint32_t, 2> alongV{occludes(0, -1), occludes(0, 1)};
    const auto corner = [&](int u, int v) {
        return alongU[u] + alongV[v] + ((alongU[u] & alongV[v]) | (occludes(2 * u - 1, 2 * v - 1) ? 1U : 0U));
    };
    return corner(0, 0) | corner(1, 0) << 2 | corner(1, 1) << 4 | corner(0, 1) << 6;
}

} // namespace vx
