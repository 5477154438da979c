#pragma once

#include "core/engine/engine_options.h"
#include "core/mesh/export_mesh.h"

namespace vx {

/// The layout, with the chunks that an engine wants unless the user has chosen some.
MeshLayout layoutForEngine(const Scene& scene, MeshLayout layout);

/// Adds to a scene's mesh what the engine options in `options.arguments` ask for: MeshAides, fewer materials and a
/// lightmap. The mesh has the layout of those options, and billboards with joined sides.
/// Without `withAides` no mesh is added, which suits a skin.
Result<> readyForEngine(const Project& project, const Scene& scene, const ExportOptions& options, bool withAides,
                        SceneMesh& mesh, const Progress& progress);

} // namespace vx
