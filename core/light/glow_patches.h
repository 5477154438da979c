#pragma once

#include "core/model/resolved_grid.h"

namespace vx {

/// A rectangle of faces that glow, within one block.
struct GlowPatch {
    /// The lowest of its cells, and how many there are along planeAxes().
    glm::ivec3 cell{0};
    glm::ivec2 size{1};
    Direction face = Direction::Top;
    /// It has images, so `radiance` is only a mean.
    bool varies = false;
    glm::vec3 radiance{0};
};

/// Those that no cell of their own block, and no whole block, hides. Plants, clouds and layered materials have none.
/// Nullopt where there would be more than `most`.
std::optional<std::vector<GlowPatch>> findGlowPatches(const Project& project, const ResolvedGrid& grid,
                                                      std::size_t most);

} // namespace vx
