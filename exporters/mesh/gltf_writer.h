#pragma once

#include "exporters/common/export.h"

namespace vx {

/// The format "glb", without the scene that it writes beside a file for Godot.
Result<> exportGlbAlone(const ExportJob& job);

} // namespace vx
