#pragma once

#include "exporters/pictures/render_writer.h"

namespace vx {

class MainWindow;
class ProjectFile;
class Studio;

/// Asks where to save what the studio shows, and for frames, how many. Then traces and writes it as a job.
void askToSaveRender(MainWindow& window, const ProjectFile& file, const Studio& studio, RenderMotion motion);

} // namespace vx
