#include "core/brushes/brush_gesture.h"
#include "core/brushes/brushes.h"
#include "core/tools/brush_shapes.h"
#include "core/tools/flood.h"

namespace vx {
namespace {

/// Extrudes, carves or paints a connected surface. A click works one layer, and a drag as many as it covers.
class FaceGesture : public BrushGesture {
public:
    FaceGesture(ToolContext context, const Target& target, Mode mode)
        : BrushGesture(std::move(context), mode), target_(target), surface_(connectedSurface(this->context(), target)) {
    }

    void move(const Pointer& pointer) override {
        const bool outward = mode() == Mode::Add;
        direction_ = outward ? target_.face : opposite(target_.face);
        if (!context().layer && mode() != Mode::Paint) {
            const double along = distanceAlong(context().canvas, pointer.ray, target_.point, axisOf(direction_));
            depth_ = std::clamp(static_cast<int>(std::round(isPositive(direction_) ? along : -along)), 1, 1024);
        }
        const Box surface = surface_ ? surface_->bounds() : Box{};
        setExtent(swept(outward ? surface.moved(normalOf(direction_)) : surface, direction_, depth_)
                      .intersected(context().canvas.limits()));
    }

    Edit edit() const override {
        const bool fits = surface_ && isWithinReach(context().canvas, extent());
        return canvasEdit(context().canvas, isSmall(context().canvas, extent()),
                          [context = context(), mode = mode(), surface = surface_, direction = direction_,
                           depth = depth_, fits](CanvasEditor& editor, EditOutcome& outcome) {
                              outcome.tooLarge = !fits;
                              if (fits && mode == Mode::Add) {
                                  extrudeSurface(editor, context, *surface, direction, depth);
                              } else if (fits) {
                                  VoxelSet region;
                                  for (const Box& box : surface->boxes()) {
                                      region.insert(swept(box, direction, depth));
                                  }
                                  applyStroke(editor, context, mode, region);
                              }
                          });
    }

private:
    Target target_;
    std::optional<VoxelSet> surface_;
    Direction direction_ = Direction::Top;
    int depth_ = 1;
};

std::unique_ptr<Gesture> startFace(ToolContext context, const Target& target, const Pointer& pointer) {
    // The face of the floor, or of a gap in a layer, is its empty area.
    return (target.solid ? startStroke<FaceGesture> : brushNamed("fill").start)(std::move(context), target, pointer);
}

} // namespace

Brush faceBrush() {
    return {.id = "face",
            .title = "Face",
            .tip = "Extrude, carve or paint a connected surface; drag for more layers",
            .icon = "brush-face",
            .keys = "F",
            .options = {&sameColorOnly},
            .start = startFace,
            .cursor = [](const ToolContext&, const Target& target, Mode) { return Box::around(target.inside); }};
}

} // namespace vx
