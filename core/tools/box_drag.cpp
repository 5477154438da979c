#include "core/tools/box_drag.h"

#include <utility>

namespace vx {
namespace {

/// A pointer near the horizon would otherwise drag out millions of units.
constexpr int longestDrag = 2048;

} // namespace

BoxDrag::BoxDrag(const Target& start, Mode mode, bool mayRise)
    : start_(start), mode_(mode), mayRise_(mayRise), end_(from()), anchor_(start.point), anchorUnit_(end_) {}

void BoxDrag::follow(const ToolContext& context, const Pointer& pointer) {
    if (!std::exchange(pressed_, true)) {
        return;
    }
    const int axis = axisOf(start_.face);
    const auto target = targetOf(context, pointer.ray);
    if (pointer.control && !context.layer && mayRise_) {
        raised_ = true;
        end_[axis] = anchorUnit_[axis] + static_cast<int>(distanceAlong(context.canvas, pointer.ray, anchor_, axis));
    } else if (target && !raised_ &&
               (target->solid || context.layer || (!start_.solid && context.canvas.isOneBlock()))) {
        anchor_ = target->point;
        anchorUnit_ = end_ = target->unitFor(mode_);
    } else {
        glm::dvec3 plane = start_.point;
        plane[axis] += raised_ ? end_[axis] - from()[axis] : 0;
        if (const auto point = pointOnPlane(context.canvas, pointer.ray, plane, axis)) {
            const int height = raised_ ? end_[axis] : from()[axis];
            anchor_ = *point;
            end_ = glm::floor(*point);
            end_[axis] = height;
            anchorUnit_ = end_;
        }
    }
    end_ = glm::clamp(end_, from() - longestDrag, from() + longestDrag);
}

} // namespace vx
