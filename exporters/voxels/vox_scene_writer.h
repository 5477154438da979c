#pragma once

#include "exporters/voxels/colored_cells.h"
#include "exporters/voxels/vox_palette.h"

namespace vx {

/// The objects that the file will hold, seen or not: hidden parts, frames, and the unplaced models of an opened .vox.
std::set<AssetId> objectsInVoxScene(const ExportJob& job);

/// The models, the scene graph and the layers. `move` is in cells. What the format cannot hold gets a warning.
std::string voxSceneChunks(const ExportJob& job, const ColoredCells& cells, const VoxPalette& palette, glm::dvec3 move);

} // namespace vx
