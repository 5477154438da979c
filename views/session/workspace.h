#pragma once

#include <cstdint>

namespace vx {

/// Which tools and panels the window shows. Unless the user is animating, it follows the asset under edit.
enum class Workspace : std::uint8_t { Model, Animate, Level };

} // namespace vx
