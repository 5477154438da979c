#pragma once

#include "core/mesh/loose_mesh.h"

namespace vx {

/// Reads a glTF, GLB, FBX, STL or PLY file.
Result<LooseMesh> readWithAssimp(const std::string& path);

/// The bytes of a file in one of Assimp's formats, such as "fbxa".
Result<std::string> writeWithAssimp(const LooseMesh& mesh, const std::string& format);

} // namespace vx
