#pragma once

#include "core/tools/tool_context.h"

namespace vx {

/// The positions that `belongs` accepts and that touch `start` through faces, without leaving `within`.
/// Nullopt when there are more than `most`, or when cancelled.
std::optional<VoxelSet> flood(glm::ivec3 start, const Box& within, const std::function<bool(glm::ivec3)>& belongs,
                              std::size_t most, const Progress& progress = {});

/// The filled units that hang together with this one; with `matchColor`, only those of its colour and definition.
std::optional<VoxelSet> connectedUnits(const ToolContext& context, glm::ivec3 start, bool matchColor,
                                       const Progress& progress);

/// The flat surface that a target lies on: its units whose face is bare. Nullopt when it is too large.
std::optional<VoxelSet> connectedSurface(const ToolContext& context, const Target& target);

/// The empty units in front of a target, in the plane of its face, up to the edge of the canvas's frame.
std::optional<VoxelSet> connectedGap(const ToolContext& context, const Target& target, const Progress& progress);

} // namespace vx
