#pragma once

#include "core/tools/gesture.h"

namespace vx {

/// The gesture of a brush that adds, erases or paints. Null when it has nothing to work on.
std::unique_ptr<Gesture> startBrush(ToolContext context, const Target& target, Mode mode);

} // namespace vx
