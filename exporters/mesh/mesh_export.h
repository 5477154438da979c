#pragma once

#include "exporters/common/export.h"

namespace vx {

/// Writes the file `job.name`, and what belongs beside it.
using MeshWriter = Result<> (*)(const ExportJob& job, const SceneMesh& mesh);

/// Meshes the job's asset and hands it to `write`, and then likewise the collision and pick meshes that are asked for.
Result<> exportMeshes(const ExportJob& job, MeshWriter write, bool weldQuads = true);

} // namespace vx
