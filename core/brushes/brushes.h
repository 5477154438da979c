#pragma once

#include "core/tools/brush.h"

namespace vx {

/// In the order of their buttons.
std::span<const Brush> brushes();
/// There must be one of this id.
const Brush& brushNamed(std::string_view id);

} // namespace vx
