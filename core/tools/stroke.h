#pragma once

#include "core/tools/tool_context.h"

namespace vx {

/// Adds, erases or paints a region and its mirror images with the context's ink, definitions and turns.
/// Only what lies within the context's reach is mirrored.
void applyStroke(CanvasEditor& editor, const ToolContext& context, Mode mode, const VoxelSet& region);

/// Repeats each unit of a surface `depth` times outward, with its own colour or block, in every mirror image.
void extrudeSurface(CanvasEditor& editor, const ToolContext& context, const VoxelSet& surface, Direction face,
                    int depth);

/// The definition for what is added beside a unit. Cells added to a model continue its own material, whatever is chosen
/// for levels.
AssetId definitionToAdd(const ToolContext& context, glm::ivec3 beside);
/// What fills one unit: the context's ink, or a block of it.
Piece pieceOf(const ToolContext& context);

/// The box stretched over `depth` steps in a direction, starting with itself.
Box swept(const Box& box, Direction direction, int depth);

/// A number for one position that looks random, and stays the same throughout a gesture.
inline std::uint64_t rollAt(glm::ivec3 at, std::uint64_t seed) {
    return mixHash(mixHash(PositionHash{}(at), seed), seed) >> 16;
}

} // namespace vx
