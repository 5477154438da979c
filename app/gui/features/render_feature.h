#pragma once

#include "app/gui/features/editing_parts.h"

namespace vx {

class ImageSource;
class MainWindow;
class ProjectFile;

/// The Render workspace: its view, panel and toolbar, and saving pictures and clips.
void addRenderFeature(MainWindow& window, const EditingParts& parts, const ProjectFile& file, ImageSource& images);

} // namespace vx
