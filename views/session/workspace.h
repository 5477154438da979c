#pragma once

#include <cstdint>

namespace vx {

/// Which tools and panels the window shows. Model and Level follow the asset under edit.
enum class Workspace : std::uint8_t { Model, Animate, Level, Render };

} // namespace vx
