#pragma once

#include "exporters/common/export.h"

// The job's asset is a palette.

namespace vx {

Result<> exportGimpPalette(const ExportJob& job);
Result<> exportJascPalette(const ExportJob& job);
Result<> exportHexPalette(const ExportJob& job);
/// A pixel for each colour, as Lospec has them.
Result<> exportPaletteStrip(const ExportJob& job);
/// 256 x 1 pixels, of which MagicaVoxel uses 255.
Result<> exportMagicaPalette(const ExportJob& job);

} // namespace vx
