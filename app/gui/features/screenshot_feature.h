#pragma once

namespace vx {

class MainWindow;
class Viewport;

/// Writes the 3D view to a file, at any size.
void addScreenshotFeature(MainWindow& window, Viewport& viewport);

} // namespace vx
