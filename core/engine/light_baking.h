#pragma once

#include "core/engine/engine_options.h"
#include "core/mesh/export_mesh.h"
#include "core/model/lighting.h"

namespace vx {

/// What lights an asset in an engine: its own lighting, or the one that it is rendered with.
Lighting lightingForEngine(const Project& project, AssetId asset);

/// Gives each node a mesh of its own, and all of them one lightmap, traced for the asset as it stands at rest.
/// It runs on every core, with the same result for any number of them.
Result<> bakeLight(const Project& project, AssetId asset, BakedLight kind, int largest, SceneMesh& scene,
                   const Progress& progress);

} // namespace vx
