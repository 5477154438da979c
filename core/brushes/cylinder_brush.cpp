#include "core/brushes/figure_gesture.h"
#include "core/tools/brush_shapes.h"

namespace vx {
namespace {

class CylinderGesture : public FigureGesture {
public:
    using FigureGesture::FigureGesture;

    Edit edit() const override {
        return figureEdit([axis = axisOf(drag().face())](const Box& box) { return roundedBox(box, axis); });
    }
};

} // namespace

Brush cylinderBrush() {
    return {.id = "cylinder",
            .title = "Cylinder",
            .tip = "Drag its base; hold Ctrl to raise it",
            .icon = "brush-cylinder",
            .keys = "C",
            .start = startStroke<CylinderGesture>};
}

} // namespace vx
