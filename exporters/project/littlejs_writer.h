#pragma once

#include "exporters/common/export.h"

namespace vx {

/// A VoxelMap for the LittleJS engine: JSON, and NAME.tiles.png beside it. The engine has only whole cubes of 255
/// types, and a warning names whatever else the scene has.
Result<> exportLittleJs(const ExportJob& job);

} // namespace vx
