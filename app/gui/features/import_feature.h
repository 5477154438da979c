#pragma once

namespace vx {

class InstanceSelection;
class MainWindow;
class ProjectFile;
class Viewport;

/// Importing into the open project, and reimporting the objects whose files change.
void addImportFeature(MainWindow& window, ProjectFile& file, Viewport& viewport, InstanceSelection& selection);

} // namespace vx
