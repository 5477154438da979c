#pragma once

namespace vx {

class MainWindow;

/// Framing, axis views, and what the 3D view shows.
void addCameraFeature(MainWindow& window);

} // namespace vx
