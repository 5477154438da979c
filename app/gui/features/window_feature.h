#pragma once

namespace vx {

class MainWindow;

/// The Window menu: the theme, resetting the layout, and moving the focus between panels.
void addWindowFeature(MainWindow& window);

} // namespace vx
