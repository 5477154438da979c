#pragma once

namespace vx {

class MainWindow;

/// Writes the 3D view to a file, at any size.
void addScreenshotFeature(MainWindow& window);

} // namespace vx
