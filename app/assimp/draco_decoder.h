#pragma once

#include "importers/mesh/helper_messages.h"

namespace vx {

/// Unpacks one primitive of a glTF file with KHR_draco_mesh_compression.
Result<DracoMesh> decodeDraco(std::string_view bytes);

} // namespace vx
