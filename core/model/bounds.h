#pragma once

#include <glm/glm.hpp>

namespace vx {

/// A box with its sides along the axes, in blocks.
struct Bounds {
    glm::dvec3 low{0};
    glm::dvec3 high{0};

    Bounds moved(glm::dvec3 by) const { return {low + by, high + by}; }
    Bounds united(const Bounds& other) const { return {glm::min(low, other.low), glm::max(high, other.high)}; }
    glm::dvec3 center() const { return (low + high) / 2.0; }
    /// Around the box that a transform makes of this one.
    Bounds transformed(const glm::dmat4& transform) const {
        Bounds around{transform[3], transform[3]};
        for (int axis = 0; axis < 3; ++axis) {
            const glm::dvec3 a = glm::dvec3(transform[axis]) * low[axis];
            const glm::dvec3 b = glm::dvec3(transform[axis]) * high[axis];
            around.low += glm::min(a, b);
            around.high += glm::max(a, b);
        }
        return around;
    }
};

} // namespace vx
