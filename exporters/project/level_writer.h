#pragma once

#include "exporters/common/export.h"
#include "exporters/project/project_writer.h"

namespace vx {

/// Writes a .vxp file: the whole project, or the job's asset and what it uses.
Result<> exportProject(const ExportJob& job);

/// Writes the JSON of one level, and copies its images into NAME/images. Any other asset gets a level to stand in.
Result<> exportLevelJson(const ExportJob& job, LevelLinks links = {});

} // namespace vx
