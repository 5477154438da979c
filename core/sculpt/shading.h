#pragma once

#include "core/sculpt/retouching.h"

namespace vx {

/// The next lighter or darker colour of the ramp that a colour belongs to: the swatches beside it that have its hue. If
/// it has no such neighbour, the whole palette is searched. At the end of a ramp it stays.
CellValue nextShade(const Palette& palette, CellValue value, bool lighter);

/// One step along their ramps.
Retouch lightening(const Project& project, bool lighter);
/// Darkens creases and lightens edges.
Retouch creaseShading(const Project& project);

} // namespace vx
