#pragma once

namespace vx {

class MainWindow;

/// The layer panel, the commands on layers, and the cut-away.
void addLayerFeature(MainWindow& window);

} // namespace vx
