#pragma once

#include "exporters/common/export.h"

// The formats that the Assimp helper writes.

namespace vx {

/// Text FBX, with its textures beside it.
Result<> exportFbx(const ExportJob& job);
/// Binary STL. Always watertight, since it is for printing.
Result<> exportStl(const ExportJob& job);
/// Text PLY with vertex colours. A textured face gets its image's mean colour.
Result<> exportPly(const ExportJob& job);

} // namespace vx
