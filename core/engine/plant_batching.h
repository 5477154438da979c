#pragma once

#include "core/mesh/export_mesh.h"

namespace vx {

/// Puts the images of cut-out plants side by side in one material, so that a meadow is drawn at once. A plant with
/// more maps than its colour keeps its own.
void gatherPlantImages(SceneMesh& scene);

/// Moves the billboards of the scene's own grid into MeshAides::plants.
void setPlantsApart(SceneMesh& scene);

} // namespace vx
