#pragma once

#include "core/model/project.h"

// What was copied from one state of a project, `source`, keeps its look in another, whose palettes may have been
// reordered and whose assets may be gone. Colours that the project no longer has are added to it.

namespace vx {

CellValue adoptColor(const Project& source, Project& project, AssetId paletteId, CellValue value);
/// None if it is gone.
AssetId livingDefinition(const Project& project, AssetId id);
Block adoptBlock(const Project& source, Project& project, const Block& block);
/// Brings an object back if it is gone, under a name from `names`. False if it cannot: the resolution has changed.
bool adoptObject(const Project& source, Project& project, AssetId id, UniqueNames& names);

} // namespace vx
