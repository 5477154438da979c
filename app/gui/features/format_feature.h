#pragma once

namespace vx {

class MainWindow;
class ProjectFile;

/// Palettes in and out, and sheets of pictures.
void addFormatFeature(MainWindow& window, ProjectFile& file);

} // namespace vx
