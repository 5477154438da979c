#pragma once

#include "core/model/project.h"

namespace vx {

/// Finishes an edit: in and beside the blocks that it changed, those that join take the piece that their rules choose,
/// and plants stand on what is under them. Where it changed a definition's rules, all of its blocks follow them.
/// The time follows the change. Assets that the edit added stay as they came.
void settleBlocks(const Project& before, Project& after);

/// The drop of a plant over this block, which may be null. A plant on another keeps to it.
int dropOver(const Project& project, const Block* below);

} // namespace vx
