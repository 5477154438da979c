#pragma once

#include "importers/common/import.h"

namespace vx {

/// Reads a .vxp file or an exported level. Its images are not loaded.
Result<Imported> readProject(const ImportSource& source, const ImportOptions& options = {},
                             const Progress& progress = {});

} // namespace vx
