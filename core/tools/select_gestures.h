#pragma once

#include "core/tools/gesture.h"

namespace vx {

/// Moves the selection when the press is on it, and else selects. Shift adds to it and Control takes from it.
std::unique_ptr<Gesture> startSelecting(ToolContext context, const std::optional<Target>& target,
                                        const Pointer& pointer);

/// Whether a press on this target would move the selection.
bool isOnSelection(const ToolContext& context, const Target& target);

} // namespace vx
