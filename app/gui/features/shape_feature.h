#pragma once

namespace vx {

class MainWindow;

/// The one-click operations, pivots, shared shapes, the row above the 3D view, and the project's settings.
void addShapeFeature(MainWindow& window);

} // namespace vx
