#include "core/brushes/figure_gesture.h"
#include "core/tools/brush_shapes.h"

namespace vx {
namespace {

class EllipsoidGesture : public FigureGesture {
public:
    using FigureGesture::FigureGesture;

    Edit edit() const override {
        return figureEdit([](const Box& box) { return roundedBox(box); });
    }

private:
    Box figureBox() const override { return deepenedBox(1); }
};

} // namespace

Brush ellipsoidBrush() {
    return {.id = "ellipsoid",
            .title = "Ellipsoid",
            .tip = "Drag the box around it; hold Ctrl to set its height",
            .icon = "brush-ellipsoid",
            .keys = "O",
            .start = startStroke<EllipsoidGesture>};
}

} // namespace vx
