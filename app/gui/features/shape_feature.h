#pragma once
#include "app/gui/features/editing_parts.h"

namespace vx {

class MainWindow;

/// The one-click operations, pivots, shared shapes, the row above the 3D view, and the project's settings.
void addShapeFeature(MainWindow& window, const EditingParts& parts);

} // namespace vx
