#pragma once

namespace vx {

class MainWindow;
class ToolController;
class Viewport;

/// Framing, axis views, and what the 3D view shows.
void addCameraFeature(MainWindow& window, Viewport& viewport, const ToolController& tools);

} // namespace vx
