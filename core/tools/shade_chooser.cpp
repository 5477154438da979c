#include "core/tools/shade_chooser.h"

#include "core/tools/noise.h"

namespace vx {

ShadeChooser::ShadeChooser(const ToolContext& context, const Box& bounds)
    : shading_(context.settings.shading), count_(static_cast<int>(context.shades.size())), seed_(context.seed) {
    const int axis = bounds.size().y > 1 ? 1 : (bounds.size().z > 1 ? 2 : 0);
    std::array<glm::dvec3, 2> ends{bounds.low, bounds.low};
    ends[axis == 1 ? 0 : 1][axis] = bounds.high[axis];
    ends = context.gradient.value_or(ends);
    start_ = ends[0];
    slope_ = (ends[1] - ends[0]) / std::max(glm::dot(ends[1] - ends[0], ends[1] - ends[0]), 1.0);
}

std::size_t ShadeChooser::at(glm::ivec3 unit) const {
    const double along = glm::dot(glm::dvec3(unit) + 0.5 - start_, slope_);
    double place = along * count_;
    if (shading_ == Shading::Random) {
        place = static_cast<double>(rollAt(unit, seed_) % count_);
    } else if (shading_ == Shading::Patches) {
        place = (0.5 + 0.8 * noiseAt((glm::dvec3(unit) + 0.5) / 3.0, seed_)) * count_;
    } else if (shading_ == Shading::Dithered) {
        // An ordered pattern that is a checkerboard at half way, on faces along any axis.
        const int threshold = ((unit.x + unit.y + unit.z) & 1) << 2 | (unit.x & 1) << 1 | (unit.y & 1);
        place += (threshold + 0.5) / 8 - 0.5;
    }
    return static_cast<std::size_t>(std::clamp(place, 0.0, count_ - 1.0));
}

} // namespace vx
