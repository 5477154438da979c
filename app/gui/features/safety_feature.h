#pragma once

namespace vx {

class MainWindow;
class ProjectFile;

/// Recovery after a crash, earlier versions, and the question before a save overwrites another's work.
void addSafetyFeature(MainWindow& window, ProjectFile& file);

} // namespace vx
