#pragma once

#include "core/brushes/freehand_gesture.h"
#include "core/sculpt/retouching.h"
#include "core/tools/brush_shapes.h"

namespace vx {

/// Gathers balls along the surface, and retouches each unit in them once.
class RetouchGesture : public FreehandGesture {
public:
    /// `make` is called for each run.
    RetouchGesture(ToolContext context, const Target& target, const Parameter& size, std::function<Retouch()> make)
        : FreehandGesture(std::move(context), target, Mode::Paint), size_(size), make_(std::move(make)) {}

    Edit edit() const override {
        return canvasEdit(context().canvas, region().count() <= 1 << 18,
                          [context = context(), units = region(), make = make_](CanvasEditor& editor, EditOutcome&) {
                              applyRetouch(editor, context, units, make());
                          });
    }

private:
    void dab(const Target& target, VoxelSet& region) override {
        const int size = pressed(size_);
        if (!last_ || glm::distance(glm::dvec3(*last_), glm::dvec3(target.inside)) >= std::max(1.0, size / 6.0)) {
            last_ = target.inside;
            region.insert(stampAt(context(), target.inside, size, true));
        }
    }

    const Parameter& size_;
    std::function<Retouch()> make_;
    std::optional<glm::ivec3> last_;
};

} // namespace vx
