#pragma once

namespace vx {

class MainWindow;

/// Puts the 3D view in the middle of the window, and makes the parts Viewport, ToolController, BrushInput,
/// ViewportLink and Workbench for the features after it. Shows the pointer's position and hints in the status bar.
void addEditingFeature(MainWindow& window);

} // namespace vx
