#pragma once

namespace vx {

class MainWindow;
class ProjectFile;
class Workbench;

/// New, open, save and export, files dropped on the window, and its title.
ProjectFile& addFileFeature(MainWindow& window, Workbench& bench);

} // namespace vx
