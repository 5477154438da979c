#pragma once

namespace vx {

class MainWindow;

/// How the 3D view draws: its modes, light and quality, kept from one run to the next; and screenshots.
void addViewFeature(MainWindow& window);

} // namespace vx
