#pragma once

#include "core/base/progress.h"
#include "core/base/result.h"
#include "core/edit/edited.h"
#include "core/model/picking.h"
#include "core/model/project.h"

namespace vx {

/// The scene's grid with its placements merged in. Colours that no palette has join the project as a new one.
Result<Grid> bakeScene(Project& project, const Scene& scene, const Progress& progress = {});

/// Merges the visible instances of a level or an object into its grid and removes them. Markers and hidden instances
/// stay. With `only`, just the instances that it accepts are baked.
///
/// A cell is filled when its centre, mapped back into the object, lies in a filled cell. Instances overwrite the grid,
/// and later ones earlier ones. Each cell keeps its look, as a flat colour where its block cannot show it otherwise.
/// A plant that stands on a part of a block becomes a lowered plant.
Result<Edited> bakeInstances(const Project& project, AssetId asset, const Progress& progress = {},
                             const InstanceFilter& only = {});

} // namespace vx
