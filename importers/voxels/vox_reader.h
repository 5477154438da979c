#pragma once

#include "importers/common/import.h"

namespace vx {

/// Reads a MagicaVoxel .vox file: an object for each model, and an instance for each path through the scene graph.
Result<Imported> readVox(const ImportSource& source, const ImportOptions& options = {}, const Progress& progress = {});

} // namespace vx
