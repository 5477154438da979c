#pragma once

namespace vx {

class MainWindow;

/// Placed objects: their tools, panels and commands.
void addPlacingFeature(MainWindow& window);

} // namespace vx
