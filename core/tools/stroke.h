#pragma once

#include "core/tools/noise.h"
#include "core/tools/tool_context.h"

namespace vx {

/// Adds, erases or paints a region and its symmetric images with the context's shades, definitions and turns, through
/// its mask. Only what lies within the context's reach is mirrored.
void applyStroke(CanvasEditor& editor, const ToolContext& context, Mode mode, const VoxelSet& region);

/// The same with the clip's own colours or blocks.
void applyClip(CanvasEditor& editor, const ToolContext& context, Mode mode, const Clip& clip);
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

} // namespace vx
