#pragma once

#include "importers/common/import.h"

namespace vx {

/// A picture that stands upright, facing +z, and is extruded to `options.depth`. Clear pixels are empty.
Result<Imported> readSprite(const ImportSource& source, const ImportOptions& options = {},
                            const Progress& progress = {});

/// Layers from the bottom up, each seen from above with -z at its top: numbered files, or a strip in one picture.
Result<Imported> readLayers(const ImportSource& source, const ImportOptions& options = {},
                            const Progress& progress = {});

} // namespace vx
