#pragma once

#include "core/base/image.h"
#include "core/tools/tool_context.h"

namespace vx {

/// Paints an image onto the selection, or else onto everything, as the context's sight has it. The image is stretched
/// over them, and its clear pixels paint nothing. Without `addColors`, each cell takes the nearest colour of the
/// palette in hand.
Edit projectImage(ToolContext context, const ImagePtr& image, bool through, bool addColors);

} // namespace vx
