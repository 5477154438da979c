#pragma once

#include "core/base/progress.h"
#include "core/base/result.h"
#include "core/model/project.h"

namespace vx {

/// The text of a project file in `folder`. It fails unless the project is sound and the text has been read back.
Result<std::string> checkedProjectText(const Project& project, const std::string& folder, const Progress& progress);

struct RescuedProject {
    std::string text;
    /// The assets that could not be mended.
    std::vector<std::string> leftOut;
};
/// As much as can be written of a project that fails that check: mended, and without any asset that still fails.
Result<RescuedProject> rescueProject(Project project, const std::string& folder, const Progress& progress);

} // namespace vx
