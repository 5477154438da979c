#pragma once

#include "core/base/progress.h"
#include "core/base/result.h"
#include "core/model/project.h"

namespace vx {

struct Resampled {
    Project project;
    /// How many distinct shapes could not be restored by going back to the old resolution.
    int simplifiedShapes = 0;
};

/// The project at another resolution. Blocks keep their size and place.
///
/// A coarser cell is filled when at least half of the cells that it replaces are, with their commonest value. A shape
/// that would vanish that way keeps each coarse cell that held anything. Fails only when cancelled.
Result<Resampled> resampleProject(const Project& project, int resolution, const Progress& progress = {});

} // namespace vx
