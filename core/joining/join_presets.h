#pragma once

#include "core/base/result.h"
#include "core/model/project.h"

namespace vx {

enum class JoinPreset : std::uint8_t { Fence, Gate, Wall, Pane, Pipe, Stair, Roof, ConnectedTexture, RandomTurns };

/// Gives a definition a whole set of rules, and adds the shapes that they need, which are cut from its own. That is the
/// straight piece; a whole block gets a plain one first. Shapes that only its former rules used are removed.
Result<> applyJoinPreset(Project& project, AssetId definition, JoinPreset preset);

} // namespace vx
