#pragma once

#include "core/base/progress.h"
#include "core/model/project.h"

// Lengths are in blocks. A result means nothing once its progress is cancelled.

namespace vx {

/// Removes each cell whose centre lies within `radius / (1 + hardness)` of `center`, by the hardness of its material,
/// and each billboard whose centre does. `placement` leads from the grid to where that is measured.
Grid blast(const Project& project, const Grid& grid, glm::dvec3 center, double radius, const Progress& progress = {},
           const glm::dmat4& placement = glm::dmat4(1));

/// The same for a level and what it places, but for hidden and locked instances. One that is hit gets a copy of its
/// object, so that no other changes; one of which nothing is left goes.
Project blastLevel(Project project, AssetId level, glm::dvec3 center, double radius, const Progress& progress = {});

} // namespace vx
