#pragma once

#include "core/base/result.h"
#include "core/model/project.h"

namespace vx {

/// The error lists the names that there are. An empty name finds the first.
Result<AssetId> assetNamed(const Project& project, AssetKind kind, const std::string& name);

} // namespace vx
