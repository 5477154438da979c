#pragma once

#include "core/model/project.h"

namespace vx {

/// The chosen point of a box of cells, in blocks and rounded down to a cell. `kept` for PivotChoice::Keep.
glm::dvec3 pivotOf(const Box& cells, PivotChoice choice, int resolution, glm::dvec3 kept = {});
/// An object that is one block of this definition, standing on its pivot. It is added unless there is one.
AssetId objectOfBlock(Project& project, AssetId definition);
/// Replaces `blocks`, which are part of a level, by an instance of a new object. `rest` is what remains of the level.
/// Returns the instance, or None when there are no blocks.
AssetId blocksToObject(Project& project, AssetId level, const Grid& blocks, const Grid& rest, const std::string& name);

} // namespace vx
