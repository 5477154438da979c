#pragma once

#include "core/base/progress.h"
#include "core/base/result.h"
#include "core/edit/edited.h"
#include "core/model/project.h"

namespace vx {

/// Merges a level's visible instances into its grid and removes them. Markers and hidden instances stay.
/// With `only`, just the instances that it accepts are baked.
///
/// A cell is filled when its centre, mapped back into the object, lies in a filled cell. Instances overwrite the grid,
/// and later ones earlier ones. Each cell keeps its look, as a flat colour where its block cannot show it otherwise.
Result<Edited> bakeInstances(const Project& project, AssetId level, const Progress& progress = {},
                             const std::function<bool(const Instance&)>& only = {});

} // namespace vx
