#pragma once

#include "core/base/result.h"

#include <string_view>

namespace vx {

/// Refuses a PLY file whose header is cut short, or declares more than the file can hold. Any other file passes.
Result<> checkPlyHeader(std::string_view bytes);

} // namespace vx
