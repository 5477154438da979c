#pragma once

#include "importers/mesh/loose_mesh.h"

namespace vx {

/// Reads an FBX or STL file.
Result<LooseMesh> readWithAssimp(const std::string& path);

} // namespace vx
