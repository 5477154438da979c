#pragma once

#include "base/result.h"
#include "bytes.h"
#include "model/choices.h"

namespace vx {

/// Reads a .vxmap file: a saved colour mapping.
Result<ColorMapping> readMappingFile(Bytes bytes);

} // namespace vx
