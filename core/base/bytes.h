#pragma once

#include <string_view>

namespace vx {

/// The whole content of a file.
using Bytes = std::string_view;

} // namespace vx
