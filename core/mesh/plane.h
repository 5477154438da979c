#pragma once

#include "core/voxel/direction.h"

#include <glm/vec2.hpp>

namespace vx {

/// The two axes that span a plane across `axis`, as (u, v).
constexpr std::array<int, 2> planeAxes(int axis) {
    return {axis == 0 ? 2 : 0, axis == 1 ? 2 : 1};
}

template <class T>
glm::vec<3, T> pointInPlane(int axis, T depth, T u, T v) {
    using Point = glm::vec<3, T>;
    return axis == 0 ? Point(depth, v, u) : (axis == 1 ? Point(u, depth, v) : Point(u, v, depth));
}

/// Whether corners that run counter-clockwise in (u, v) also do so seen from outside a face.
constexpr bool keepsWinding(Direction direction) {
    return (axisOf(direction) == 2) == isPositive(direction);
}

/// Cells of a plane from `low` up to, but not including, `high`.
struct PlaneRect {
    glm::ivec2 low{0};
    glm::ivec2 high{0};

    glm::ivec2 size() const { return high - low; }
    std::int64_t area() const { return std::int64_t{size().x} * size().y; }
    /// Counter-clockwise in (u, v).
    std::array<glm::ivec2, 4> corners() const { return {low, {high.x, low.y}, high, {low.x, high.y}}; }
};

} // namespace vx
