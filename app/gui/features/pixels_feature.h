#pragma once

#include "app/gui/features/editing_parts.h"

namespace vx {

class MainWindow;

/// Painting textures, in the Pixels panel and on the block.
void addPixelsFeature(MainWindow& window, const EditingParts& parts);

} // namespace vx
