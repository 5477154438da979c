#pragma once

#include "core/tools/tool_context.h"

namespace vx {

/// The filled units within the context's reach whose centres lie where `accepts` says on the screen. Unless `through`,
/// only those with a face in sight.
VoxelSet unitsOnScreen(const ToolContext& context, const std::function<bool(glm::dvec2)>& accepts, bool through,
                       const Progress& progress);

} // namespace vx
