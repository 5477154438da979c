#pragma once

#include "base/progress.h"
#include "model/project.h"

namespace vx {

/// How far a blast of this radius carves into a material: the radius divided by 1 + hardness.
double blastReach(const Project& project, AssetId material, double radius);

/// Removes each cell whose centre lies within its material's reach of `center`, and each billboard whose centre does.
/// Lengths are in blocks. The result means nothing once the progress is cancelled.
Grid blast(const Project& project, const Grid& grid, glm::dvec3 center, double radius, const Progress& progress = {});

} // namespace vx
