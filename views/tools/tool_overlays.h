#pragma once

#include "core/view/overlay.h"
#include "views/tools/brush_input.h"

// What the tools draw in the 3D view.

namespace vx {

Overlay cursorOverlay(const ToolController& tools, const PointerFeedback& feedback);
Overlay selectionOverlay(const ToolController& tools);
/// The outline of the current layer. `strong` also tints it.
Overlay layerOverlay(const ToolController& tools, bool strong);
/// The limits of a single block, its split, and the mirror planes.
Overlay guideOverlay(const ToolController& tools);
/// The reference images of a level or an object.
Overlay referenceOverlay(const Project& project, AssetId asset);
Overlay pivotOverlay(const ToolController& tools);

} // namespace vx
