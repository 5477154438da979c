#pragma once

#include <string>

namespace vx {

/// As zlib data.
std::string deflated(std::string_view bytes);
/// With no name and no time.
std::string gzipped(std::string_view bytes);

} // namespace vx
