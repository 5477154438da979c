#pragma once

namespace vx {

class MainWindow;

/// Palettes in and out, and sheets of pictures.
void addFormatFeature(MainWindow& window);

} // namespace vx
