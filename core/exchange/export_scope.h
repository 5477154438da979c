#pragma once

#include "core/model/project.h"

namespace vx {

/// What the project exported last, unless that leaves out `edited`. None stands for every level.
AssetId exportScopeWith(const Project& project, AssetId edited);

} // namespace vx
