#pragma once

#include "exporters/mesh/side_textures.h"

namespace vx {

/// The file `stem`.mtl and the PNG files that it names, which all start with `stem`. `blockSize` is in the mesh's
/// units.
Result<std::vector<NamedBytes>> encodeMaterialLibrary(std::span<const MeshMaterial> materials, const std::string& stem,
                                                      double blockSize);

} // namespace vx
