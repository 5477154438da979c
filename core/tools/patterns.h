#pragma once

#include "core/base/image.h"
#include "core/tools/tool_context.h"

namespace vx {

/// With its parts. Null for one with no cells, or too many.
std::shared_ptr<const Pattern> patternOfObject(Project project, AssetId object);
/// The pixels that are not clear, `depth` cells thick. Null if there are none.
std::shared_ptr<const Pattern> patternOfLettering(const Image& image, int depth);

} // namespace vx
