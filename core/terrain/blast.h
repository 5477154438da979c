#pragma once

#include "core/base/progress.h"
#include "core/model/project.h"

namespace vx {

/// Removes each cell whose centre lies within `radius / (1 + hardness)` of `center`, by the hardness of its material,
/// and each billboard whose centre does.
/// Lengths are in blocks. The result means nothing once the progress is cancelled.
Grid blast(const Project& project, const Grid& grid, glm::dvec3 center, double radius, const Progress& progress = {});

} // namespace vx
