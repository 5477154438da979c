#pragma once

#include "core/base/bytes.h"
#include "core/base/result.h"
#include "core/model/choices.h"

namespace vx {

/// Reads a .vxmap file: a saved colour mapping.
Result<ColorMapping> readMappingFile(Bytes bytes);

} // namespace vx
