#pragma once

#include "importers/common/import.h"

namespace vx {

/// Reads an exported LittleJS map: a profile and a definition for each block type, and one level.
Result<Imported> readLittleJs(const ImportSource& source, const ImportOptions& options = {},
                              const Progress& progress = {});

/// A level or a LittleJS map, which share an extension.
Result<Imported> readLevelOrLittleJs(const ImportSource& source, const ImportOptions& options = {},
                                     const Progress& progress = {});

} // namespace vx
