#pragma once

#include "core/base/progress.h"
#include "core/model/project.h"
#include "exporters/common/output.h"
#include "exporters/project/flat_level.h"

#include <map>
#include <optional>

namespace vx {

/// What an exported level has beyond a project. Paths are relative to its file.
struct LevelLinks {
    /// The copy of each image, by the original's path.
    std::map<std::string, std::string> images;
    /// More fields for an asset, such as "mesh" and "thumbnail", each with a path.
    std::map<AssetId, std::vector<std::pair<std::string, std::string>>> files;
    std::optional<FlatLevel> flat;
};

/// Writes the text of a .vxp file that will lie in `folder`, or with `links` that of an exported level.
Result<> writeProject(const Project& project, const std::string& folder, OutputFile& file,
                      const Progress& progress = {}, const LevelLinks* links = nullptr);

} // namespace vx
