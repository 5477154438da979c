#include "core/tools/brush.h"
#include "core/tools/handle_gestures.h"

namespace vx {

Brush pivotBrush() {
    return {
        .id = "pivot",
        .title = "Pivot",
        .tip = "Drag an object's pivot over its surface",
        .icon = "brush-pivot",
        .keys = "P",
        .draws = false,
        .movesPivot = true,
        .start = [](ToolContext context, const Target&, const Pointer&) { return startPivotDrag(std::move(context)); },
        .hint = [](const ToolContext&) -> std::string_view {
            return "Click or drag: put the pivot there, to half a cell";
        }};
}

} // namespace vx
