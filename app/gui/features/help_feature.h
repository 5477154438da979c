#pragma once

namespace vx {

class MainWindow;

/// The tutorial, the manual and the version.
void addHelpFeature(MainWindow& window);

} // namespace vx
