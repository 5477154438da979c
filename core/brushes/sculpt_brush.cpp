#include "core/brushes/retouch_gesture.h"
#include "core/sculpt/sculpting.h"
#include "core/tools/brush.h"

namespace vx {

namespace {

enum class Sculpting : std::uint8_t { Smooth, Grow, Shrink, Flatten, Roughen };

constexpr auto sculptKinds = std::to_array<Parameter::Choice>(
    {{"smooth", "Smooth"}, {"grow", "Grow"}, {"shrink", "Shrink"}, {"flatten", "Flatten"}, {"roughen", "Roughen"}});
constexpr Parameter sculptKind{.id = "sculpt",
                               .type = Parameter::Type::Choice,
                               .title = "Sculpt",
                               .help = "What the brush does to the surface",
                               .choices = sculptKinds};
constexpr Parameter sculptSize{.id = "sculpt-size",
                               .type = Parameter::Type::Whole,
                               .title = "Size",
                               .help = "The width of the brush",
                               .standard = {10},
                               .low = 2,
                               .high = 64};
constexpr Parameter sculptStrength{.id = "sculpt-strength",
                                   .type = Parameter::Type::Whole,
                                   .title = "Strength",
                                   .help = "How many cells deep one stroke works",
                                   .standard = {1},
                                   .low = 1,
                                   .high = 4,
                                   .appliesWhen = [](const Arguments& options) {
                                       return options.choice<Sculpting>(sculptKind) != Sculpting::Flatten;
                                   }};

std::unique_ptr<Gesture> startSculpting(ToolContext context, const Target& target, const Pointer& pointer) {
    const Arguments& options = context.settings.options;
    const auto kind = options.choice<Sculpting>(sculptKind);
    const int strength = options.whole(sculptStrength);
    Retouch retouch = smoothing(strength);
    if (kind == Sculpting::Grow || kind == Sculpting::Shrink) {
        retouch = (kind == Sculpting::Grow) != pointer.shift ? growing(strength) : shrinking(strength);
    } else if (kind == Sculpting::Roughen && !pointer.shift) {
        retouch = roughening(strength + 0.3, 2.0 + 1.5 * strength, context.seed);
    } else if (kind == Sculpting::Flatten && !pointer.shift) {
        VoxelSet under;
        for (const Box& box : stampAt(context, target.inside, options.whole(sculptSize), true).boxes()) {
            context.canvas.forEachRun(box, [&](const Box& run, const Piece&) { under.insert(run); });
        }
        const auto [point, normal] = meanSurface(context, under);
        retouch = flattening(point, normal);
    }
    return std::make_unique<RetouchGesture>(std::move(context), target, sculptSize, [retouch] { return retouch; });
}

} // namespace

Brush sculptBrush() {
    return {.id = "sculpt",
            .title = "Sculpt",
            .tip = "Smooth, grow, shrink, flatten or roughen the surface",
            .icon = "brush-sculpt",
            .keys = "Shift+S",
            .options = {&sculptKind, &sculptSize, &sculptStrength},
            .sizeOption = &sculptSize,
            .retouches = true,
            .reshapes = true,
            .forModels = true,
            .freehand = true,
            .start = startSculpting,
            .cursor = [](const ToolContext& context, const Target& target,
                         Mode) { return cubeAround(target.inside, context.settings.options.whole(sculptSize)); },
            .hint = [](const ToolContext&) -> std::string_view {
                return "Drag: sculpt · Shift: swap grow and shrink, or else smooth";
            }};
}

} // namespace vx
