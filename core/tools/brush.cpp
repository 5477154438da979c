#include "core/tools/brush.h"

#include "core/tools/handle_gestures.h"
#include "core/tools/mask.h"
#include "core/tools/stroke.h"

namespace vx {
namespace {

std::unique_ptr<Gesture> chooseGesture(ToolContext context, const Pointer& pointer) {
    if (auto split = startSplitDrag(context, pointer)) {
        return split;
    }
    const Brush& brush = *context.settings.brush;
    const auto target = targetOf(context, pointer.ray);
    if (!target) {
        return brush.startInVoid != nullptr ? brush.startInVoid(std::move(context), pointer) : nullptr;
    }
    if (brush.draws) {
        context.ink.definition = definitionToAdd(context, target->inside);
        context.maskInks = maskInksAt(context, target->inside);
    }
    return brush.start != nullptr ? brush.start(std::move(context), *target, pointer) : nullptr;
}

} // namespace

std::unique_ptr<Gesture> startGesture(ToolContext context, const Pointer& pointer) {
    std::unique_ptr<Gesture> gesture = chooseGesture(std::move(context), pointer);
    if (gesture) {
        gesture->move(pointer);
    }
    return gesture;
}

Box cursorBox(const ToolContext& context, const Target& target, Mode mode) {
    const Brush& brush = *context.settings.brush;
    const Box unit = Box::around(brush.draws ? target.unitFor(mode) : target.inside);
    return (brush.cursor != nullptr ? brush.cursor(context, target, mode) : unit).intersected(context.reach());
}

} // namespace vx
