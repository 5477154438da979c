#pragma once

namespace vx {

class MainWindow;
class Viewport;

/// How the 3D view draws: its modes, light and quality, kept from one run to the next; and screenshots.
void addViewFeature(MainWindow& window, Viewport& viewport);

} // namespace vx
