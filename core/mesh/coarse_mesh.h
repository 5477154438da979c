#pragma once

#include "core/mesh/view_mesh.h"

namespace vx {

/// Meshes a box of blocks, at most 512 a side, as if its cells were 2^`coarseness` times as wide: for distant views.
/// The box's corners must lie on those wide cells. The result depends on the box and one wide cell around it.
///
/// No crack opens between boxes of different coarseness, or toward one from meshForView(): a wide cell is filled when
/// any of its cells is, and a face on the box's border is left out only against a wide cell that is completely full.
ViewMesh meshCoarsely(const BlockResolver& resolver, const Grid& grid, const Box& blocks, int coarseness,
                      const std::optional<Box>& clip = {});

} // namespace vx
