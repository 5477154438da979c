#pragma once

#include "core/brushes/brush_gesture.h"
#include "core/tools/box_drag.h"

namespace vx {

/// Drags out a box from corner to corner.
class FigureGesture : public BrushGesture {
public:
    FigureGesture(ToolContext context, const Target& target, Mode mode)
        : BrushGesture(std::move(context), mode), drag_(target, mode) {}

    void move(const Pointer& pointer) override {
        drag_.follow(context(), pointer);
        setExtent(figureBox().intersected(context().reach()));
    }
    bool mayRise() const override { return true; }

protected:
    const BoxDrag& drag() const { return drag_; }
    virtual Box figureBox() const { return drag_.box(); }

    /// The dragged box, or if that is flat, one that is `share` times as deep as it is narrow.
    Box deepenedBox(double share) const {
        const Box box = drag_.box();
        const int axis = axisOf(drag_.face());
        if (context().layer || drag_.raised() || box.size()[axis] != 1) {
            return box;
        }
        const int narrow = std::min(box.size()[(axis + 1) % 3], box.size()[(axis + 2) % 3]);
        return swept(box, outward(), std::max(1, static_cast<int>(std::lround(narrow * share))));
    }
    /// The way in which the figure grows from its base.
    Direction outward() const { return mode() == Mode::Add ? drag_.face() : opposite(drag_.face()); }

    /// The edit that works on what `figure` makes of the box.
    Edit figureEdit(const std::function<VoxelSet(const Box&)>& figure) const {
        return strokeEdit(context(), isSmall(context().canvas, extent()),
                          [figure, box = extent()](const ToolContext& context, const Progress&) {
                              return isWithinReach(context.canvas, box) ? std::optional(figure(box)) : std::nullopt;
                          });
    }

private:
    BoxDrag drag_;
};

} // namespace vx
