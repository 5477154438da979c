#pragma once

namespace vx {

class MainWindow;
class ProjectFile;

/// The export dialog, and the key that repeats what it did.
void addExportFeature(MainWindow& window, ProjectFile& file);

} // namespace vx
