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
    Box figureBox() const override {
        const Box box = drag().box();
        const int axis = axisOf(drag().face());
        if (context().layer || drag().raised() || box.size()[axis] != 1) {
            return box;
        }
        // Drawn flat, it becomes as deep as it is narrow.
        const int depth = std::min(box.size()[(axis + 1) % 3], box.size()[(axis + 2) % 3]);
        return swept(box, mode() == Mode::Add ? drag().face() : opposite(drag().face()), depth);
    }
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
