#pragma once

#include "core/placement/instances.h"

namespace vx {

/// About the up axis: one instance about its position, and several about the cell corner nearest to their middle.
void turnInstancesAQuarter(Project& project, AssetId level, const InstanceIds& ids);

/// The copies stand clear of them, along x.
InstanceIds duplicateBeside(Project& project, AssetId level, const InstanceIds& ids);

} // namespace vx
