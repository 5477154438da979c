#pragma once

namespace vx {

class MainWindow;

/// Terrain, scatter, the blast tool and walk mode.
void addLevelFeature(MainWindow& window);

} // namespace vx
