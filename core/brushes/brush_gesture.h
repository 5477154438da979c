#pragma once

#include "core/tools/brush.h"
#include "core/tools/stroke.h"

namespace vx {

/// A gesture that adds, erases or paints.
class BrushGesture : public Gesture {
protected:
    BrushGesture(ToolContext context, Mode mode) : Gesture(std::move(context), static_cast<Purpose>(mode)) {}

    Mode mode() const { return static_cast<Mode>(purpose()); }

    /// `region(context, progress)` returns nullopt when it is too large.
    template <class Region>
    Edit strokeEdit(const ToolContext& start, bool quick, const Region& region) const {
        return canvasEdit(start.canvas, quick,
                          [context = start, mode = mode(), region](CanvasEditor& editor, EditOutcome& outcome) {
                              const std::optional<VoxelSet> units = region(context, editor.progress());
                              outcome.tooLarge = !units;
                              if (units) {
                                  applyStroke(editor, context, mode, *units);
                              }
                          });
    }
};

/// Brush::start for a gesture that is made from a context, a target and a mode.
template <class Kind>
std::unique_ptr<Gesture> startStroke(ToolContext context, const Target& target, const Pointer& pointer) {
    const Mode mode = context.modeFor(pointer);
    return std::make_unique<Kind>(std::move(context), target, mode);
}

/// A cube or a ball, flattened to the layer if there is one.
VoxelSet stampAt(const ToolContext& context, glm::ivec3 centre, int size, bool round);
/// The same for tipSize and tipRound, and the cursor that goes with it.
VoxelSet tipAt(const ToolContext& context, glm::ivec3 centre);
Box tipCursor(const ToolContext& context, const Target& target, Mode mode);

} // namespace vx
