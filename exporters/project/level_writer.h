#pragma once

#include "export.h"
#include "project/project_writer.h"

namespace vx {

/// Writes a .vxp file: the whole project, or the job's asset and what it uses.
Result<> exportProject(const ExportJob& job);

/// Writes the JSON of one level, and copies its images into NAME/images. Any other asset gets a level to stand in.
Result<> exportLevelJson(const ExportJob& job, LevelLinks links = {});

/// The asset and all that it uses, with the same ids.
Project cutDownTo(const Project& project, AssetId asset);

/// Fails, naming the image, when one of these cannot be shown.
Result<> requireImages(const Project& project);

} // namespace vx
