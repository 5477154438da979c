#pragma once

#include "importers/common/import.h"

namespace vx {

/// Reads a .vxp file or an exported level. Its images are not loaded.
Result<Imported> readProject(const ImportSource& source, const ImportOptions& options = {},
                             const Progress& progress = {});

/// Whether the bytes start a JSON object that names this format near its top, as those that we write do.
bool namesJsonFormat(Bytes bytes, std::string_view format);

} // namespace vx
