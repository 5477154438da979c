#pragma once

#include "importers/common/import.h"

namespace vx {

/// Voxelises a glTF, GLB, FBX, STL or PLY file, which the Assimp helper reads.
Result<Imported> readMeshThroughHelper(const ImportSource& source, const ImportOptions& options = {},
                                       const Progress& progress = {});

} // namespace vx
