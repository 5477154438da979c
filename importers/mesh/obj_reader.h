#pragma once

#include "importers/common/import.h"

namespace vx {

/// Voxelises a Wavefront OBJ file, with the colours of its MTL files.
Result<Imported> readObjMesh(const ImportSource& source, const ImportOptions& options = {},
                             const Progress& progress = {});

} // namespace vx
