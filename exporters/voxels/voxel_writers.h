#pragma once

#include "exporters/common/export.h"

namespace vx {

/// A MagicaVoxel scene, with instances and materials. More than 255 colours are reduced, with a warning.
Result<> exportVox(const ExportJob& job);

/// A Qubicle model, with a matrix for each instance.
Result<> exportQb(const ExportJob& job);

/// NAME_000.png and so on: each layer from the bottom up, seen from above with -z at the top.
Result<> exportLayers(const ExportJob& job);

} // namespace vx
