#pragma once

#include "core/base/limits.h"
#include "core/model/project.h"

namespace vx {

/// Where blocks may stand.
inline Box blockLimits() {
    return {glm::ivec3(-limits::blockCoordinate), glm::ivec3(limits::blockCoordinate)};
}

inline bool isBillboard(const Project& project, const Block& block) {
    const Definition* definition = project.definitions.find(block.definition);
    return definition != nullptr && definition->render == RenderMode::Billboard;
}

/// Whether the block's cells stop a walker. One with no definition does.
inline bool isSolid(const Project& project, const Block& block) {
    const Definition* definition = project.definitions.find(block.definition);
    return definition == nullptr || definition->solid;
}

/// The cells that a block takes up, before its turn. Null for its whole cube, which is what a billboard takes.
inline const Shape* occupiedShape(const Project& project, const Block& block) {
    return isBillboard(project, block) ? nullptr : project.shapeOf(block).get();
}

} // namespace vx
