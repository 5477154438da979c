#pragma once

#include "exporters/common/export.h"

namespace vx {

/// Writes the detail textures and the array slices of each layered material of a project that has been cut down to one
/// level. Returns the level's field "blends", which describes them; it is empty when there are none.
Result<Fields> writeBlends(const ExportJob& job, const Project& cutDown);

} // namespace vx
