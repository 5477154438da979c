#include "core/tools/brush.h"

namespace vx {

Brush pickerBrush() {
    return {.id = "picker",
            .title = "Picker",
            .tip = "Take a colour or a block; Alt+click does this with any brush",
            .icon = "brush-picker",
            .keys = "I",
            .draws = false,
            .picks = true,
            .hint = [](const ToolContext&) -> std::string_view {
                return "Click: take the colour or block under the pointer";
            }};
}

} // namespace vx
