#pragma once

#include "base/progress.h"
#include "base/result.h"
#include "model/project.h"

#include <filesystem>

namespace vx {

/// Writes a .vxp file, with image paths relative to it. The old file stays whole until the new one is on the disk;
/// its permissions are kept, and a symbolic link is written through. Any thread may call it.
Result<> saveProject(const Project& project, const std::filesystem::path& path, const Progress& progress = {});

} // namespace vx
