#include "core/brushes/retouch_gesture.h"
#include "core/sculpt/shading.h"
#include "core/tools/brush.h"

namespace vx {

namespace {

constexpr auto shadeWays = std::to_array<Parameter::Choice>({{"darken", "Darken"}, {"lighten", "Lighten"}});
constexpr Parameter shadeWay{.id = "shade",
                             .type = Parameter::Type::Choice,
                             .title = "Shade",
                             .help = "Which way along the palette's ramps",
                             .choices = shadeWays};
constexpr Parameter shadeSize{.id = "shade-size",
                              .type = Parameter::Type::Whole,
                              .title = "Size",
                              .help = "The width of the brush, in cells",
                              .standard = {4},
                              .low = 1,
                              .high = 64};

std::unique_ptr<Gesture> startShading(ToolContext context, const Target& target, const Pointer& pointer) {
    auto make = [project = context.canvas.project(), lighter = context.settings.options.isOn(shadeWay) !=
                                                               pointer.shift] { return lightening(project, lighter); };
    return std::make_unique<RetouchGesture>(std::move(context), target, shadeSize, std::move(make));
}

} // namespace

Brush shadeBrush() {
    return {.id = "shade",
            .title = "Shade",
            .tip = "Darken or lighten by one step along the palette's ramps",
            .icon = "brush-shade",
            .keys = "Shift+E",
            .options = {&shadeWay, &shadeSize},
            .sizeOption = &shadeSize,
            .coatsCells = true,
            .retouches = true,
            .forModels = true,
            .freehand = true,
            .start = startShading,
            .cursor = [](const ToolContext& context, const Target& target,
                         Mode) { return cubeAround(target.inside, context.settings.options.whole(shadeSize)); },
            .hint = [](const ToolContext&) -> std::string_view {
                return "Drag: one step along the ramp · Shift: the other way";
            }};
}

} // namespace vx
