#pragma once
#include "app/gui/features/editing_parts.h"

namespace vx {

class MainWindow;

/// Puts the 3D view in the middle of the window. Shows the pointer's position and hints in the status bar.
EditingParts addEditingFeature(MainWindow& window);

} // namespace vx
