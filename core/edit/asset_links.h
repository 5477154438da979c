#pragma once

#include "core/model/project.h"

namespace vx {

/// The assets that this one names directly, ascending.
std::vector<AssetId> referencesOf(const Project& project, AssetId asset);
/// The asset itself and all that it needs, directly or not, ascending.
std::vector<AssetId> dependenciesOf(const Project& project, AssetId asset);
/// The assets that name this one directly, in the order of the file.
std::vector<AssetId> usersOf(const Project& project, AssetId asset);

} // namespace vx
