#pragma once

#include <string_view>

namespace vx {

/// Windows gives the user's name and password hash to any server that a path names. So where a file links to one
/// outside the local network, this stands before the path. No file can have such a name, and saving takes it away.
inline constexpr std::string_view distantLinkMark = "/<not followed>";

} // namespace vx
