#pragma once

#include "base/bytes.h"
#include "base/result.h"
#include "model/choices.h"

namespace vx {

/// Reads a .vxmap file: a saved colour mapping.
Result<ColorMapping> readMappingFile(Bytes bytes);

} // namespace vx
