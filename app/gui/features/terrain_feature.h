#pragma once

#include "app/gui/features/editing_parts.h"

namespace vx {

class MainWindow;

/// The terrain brushes and paths, with their panel.
void addTerrainFeature(MainWindow& window, const EditingParts& parts);

} // namespace vx
