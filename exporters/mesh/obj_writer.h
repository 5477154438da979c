#pragma once

#include "core/mesh/export_mesh.h"
#include "exporters/common/output.h"

namespace vx {

/// Writes the OBJ file `name`, with its MTL and PNG files beside it. `scale` multiplies the coordinates.
Result<> writeObj(const SceneMesh& mesh, double scale, const std::string& name, Output& output,
                  const Progress& progress = {});

} // namespace vx
