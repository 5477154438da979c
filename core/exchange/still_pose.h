#pragma once

#include "core/base/result.h"
#include "core/model/project.h"

namespace vx {

/// Fails, naming those that there are, when the asset has no such animation. An empty name passes.
Result<> requireAnimation(const Project& project, AssetId asset, const std::string& animation);
/// The asset at that moment, with no animations left to move it. An empty name changes nothing.
Result<Project> standingStill(const Project& project, AssetId asset, const std::string& animation, double time);

} // namespace vx
