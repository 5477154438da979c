#include "core/brushes/figure_gesture.h"

namespace vx {
namespace {

class BoxGesture : public FigureGesture {
public:
    using FigureGesture::FigureGesture;

    Edit edit() const override {
        return figureEdit([](const Box& box) { return VoxelSet(box); });
    }
};

} // namespace

Brush boxBrush() {
    return {.id = "box",
            .title = "Box",
            .tip = "Drag from corner to corner; hold Ctrl to raise it",
            .icon = "brush-box",
            .keys = "B",
            .start = startStroke<BoxGesture>};
}

} // namespace vx
