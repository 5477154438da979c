#pragma once

#include "core/tools/tool_context.h"
#include "core/tools/unit_field.h"

namespace vx {

/// Changes units according to their surroundings.
struct Retouch {
    /// How far from a unit `rule` looks.
    int reach = 1;
    /// What is to be at a position: null for nothing. It sees the canvas as it was. `image` is the symmetry that led
    /// there from what was drawn.
    std::function<const Piece*(const UnitField& field, glm::ivec3 at, const glm::dmat4& image)> rule;
};

/// In a region and its symmetric images, through the context's mask. Its cost follows the region alone.
void applyRetouch(CanvasEditor& editor, const ToolContext& context, const VoxelSet& region, const Retouch& retouch);
/// On the selection, or else on everything, and on what lies within `margin` of that.
Edit retouchSelection(ToolContext context, int margin,
                      const std::function<Retouch(const ToolContext&, const VoxelSet&)>& make);

} // namespace vx
