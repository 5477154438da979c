#pragma once

#include "mesh/export_mesh.h"
#include "output.h"

namespace vx {

/// Writes the OBJ file `name`, with its MTL and PNG files beside it. `scale` multiplies the coordinates.
Result<> writeObj(const SceneMesh& mesh, double scale, const std::string& name, Output& output,
                  const Progress& progress = {});

} // namespace vx
