#pragma once

#include "core/model/project.h"

namespace vx {

bool hasVoxels(const Project& project, AssetId asset);

/// What the project exported last, unless that leaves out `edited`. None stands for every level.
AssetId exportScopeWith(const Project& project, AssetId edited);

} // namespace vx
