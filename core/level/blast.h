#pragma once

#include "model/project.h"

namespace vx {

/// How far a blast of this radius carves into a material: the radius divided by 1 + hardness.
double blastReach(const Project& project, AssetId material, double radius);

/// Removes each cell whose centre lies within its material's reach of `center`, and each billboard whose centre does.
/// Lengths are in blocks.
Grid blast(const Project& project, const Grid& grid, glm::dvec3 center, double radius);

} // namespace vx
