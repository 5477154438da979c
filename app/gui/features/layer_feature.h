#pragma once
#include "app/gui/features/editing_parts.h"

namespace vx {

class MainWindow;

/// The layer panel, the commands on layers, and the cut-away.
void addLayerFeature(MainWindow& window, const EditingParts& parts);

} // namespace vx
