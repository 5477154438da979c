#pragma once

#include "core/base/result.h"
#include "core/model/project.h"

namespace vx {

struct MergedProject {
    Project project;
    /// In the order of the tables.
    std::vector<AssetId> added;
    std::vector<std::string> warnings;
};

/// Adds the assets of `incoming` to a project. One whose name is taken gets a number, unless the two are equal: then
/// they become one, so adding a library twice changes nothing. Fails when their cells have different resolutions.
Result<MergedProject> mergeProjects(const Project& project, const Project& incoming);

} // namespace vx
