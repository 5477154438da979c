#pragma once

#include "exporters/common/export.h"

namespace vx {

/// One binary file that holds everything.
Result<> writeGlb(const ExportJob& job, const SceneMesh& mesh);

/// JSON, with a .bin file and PNG files beside it.
Result<> writeGltf(const ExportJob& job, const SceneMesh& mesh);

} // namespace vx
