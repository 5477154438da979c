#include "core/tools/gesture.h"

#include "core/tools/brush_gestures.h"
#include "core/tools/brush_shapes.h"
#include "core/tools/handle_gestures.h"
#include "core/tools/select_gestures.h"
#include "core/tools/stroke.h"

namespace vx {
namespace {

std::unique_ptr<Gesture> chooseGesture(ToolContext context, const Pointer& pointer) {
    if (auto split = startSplitDrag(context, pointer)) {
        return split;
    }
    const auto target = targetOf(context, pointer.ray);
    const Brush brush = context.settings.brush;
    if (brush == Brush::Select) {
        return startSelecting(std::move(context), target, pointer);
    }
    if (!target || brush == Brush::Picker) {
        return nullptr;
    }
    if (brush == Brush::Pivot) {
        return startPivotDrag(std::move(context));
    }
    context.ink.definition = definitionToAdd(context, target->inside);
    const Mode mode = context.modeFor(pointer);
    return startBrush(std::move(context), *target, mode);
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
    const ToolSettings& settings = context.settings;
    Box box = Box::around(target.unitFor(mode));
    switch (settings.brush) {
    case Brush::Voxel:
    case Brush::Line: box = cubeAround(box.low, settings.size); break;
    case Brush::Spray: box = cubeAround(target.inside, settings.spraySize); break;
    case Brush::Face:
    case Brush::Picker:
    case Brush::Select:
    case Brush::Pivot: box = Box::around(target.inside); break;
    default: break;
    }
    return box.intersected(context.reach());
}

} // namespace vx
