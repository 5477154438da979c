#pragma once

#include <cstdint>

namespace vx {

/// Which tools and panels the window shows. It follows the asset under edit: Level for a level, and else Model.
enum class Workspace : std::uint8_t { Model, Level };

} // namespace vx
