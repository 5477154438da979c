#pragma once

namespace vx {

class MainWindow;
class ProjectFile;

/// "Save Thumbnail", of the selected asset and at any size.
void addThumbnailFeature(MainWindow& window, const ProjectFile& document);

} // namespace vx
