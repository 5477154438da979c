#pragma once

#include "core/mesh/export_mesh.h"

namespace vx {

struct NamedBytes {
    std::string name;
    std::string bytes;
};

/// The file `stem`.mtl and the PNG files that it names, which all start with `stem`.
Result<std::vector<NamedBytes>> encodeMaterialLibrary(std::span<const MeshMaterial> materials, const std::string& stem);

} // namespace vx
