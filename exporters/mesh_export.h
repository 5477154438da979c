#pragma once

#include "export.h"

namespace vx {

/// Writes the file `job.name`, and what belongs beside it.
using MeshWriter = Result<> (*)(const ExportJob& job, const SceneMesh& mesh);

/// Meshes the job's asset and hands it to `write`, and then likewise the collision and pick meshes that are asked for.
Result<> exportMeshes(const ExportJob& job, MeshWriter write, bool weldQuads = true);

/// The scene of the job's asset. Fails, saying that it is empty, when it has no voxels.
Result<Scene> filledScene(const ExportJob& job);

/// The same, and fails when one of its images is missing, since a checkerboard has no place in an export.
Result<Scene> drawableScene(const ExportJob& job);

} // namespace vx
