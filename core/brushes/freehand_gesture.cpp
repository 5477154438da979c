#include "core/brushes/freehand_gesture.h"

namespace vx {

void FreehandGesture::move(const Pointer& pointer) {
    pressure_ = pointer.pressure;
    // A fast hand skips units. Picking along the way follows the surface, where a straight line would not.
    const auto target = targetOf(context(), pointer.ray);
    const int steps =
        target && last_ ? std::clamp(static_cast<int>(2 * glm::distance(target->point, last_->point)), 1, 512) : 1;
    for (int step = 1; step < steps; ++step) {
        const double part = static_cast<double>(step) / steps;
        touch(targetOf(context(), {glm::mix(lastRay_.origin, pointer.ray.origin, part),
                                   glm::mix(lastRay_.direction, pointer.ray.direction, part)}));
    }
    touch(target);
    last_ = target;
    lastRay_ = pointer.ray;
    setExtent(region_.bounds().intersected(context().reach()));
}

Edit FreehandGesture::edit() const {
    // A long thin stroke is quick, however large its box.
    const bool quick = region_.count() <= (context().canvas.unit() == Unit::Slab ? 1 << 9 : 1 << 19);
    return strokeEdit(context(), quick, [region = region_](const ToolContext&, const Progress&) { return region; });
}

void FreehandGesture::touch(const std::optional<Target>& target) {
    if (!target) {
        return;
    }
    // A stroke that begins on the model stays on it, and does not spill onto the ground behind.
    onModel_ = onModel_.value_or(target->solid && !context().layer);
    if (*onModel_ && !target->solid) {
        return;
    }
    dab(*target, region_);
}

} // namespace vx
