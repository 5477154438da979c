#pragma once

namespace vx {

class MainWindow;

/// New, open, save and export, files dropped on the window, and its title. Makes the part ProjectFile.
void addFileFeature(MainWindow& window);

} // namespace vx
