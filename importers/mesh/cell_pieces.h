#pragma once

#include <glm/glm.hpp>

#include <algorithm>
#include <array>
#include <span>

namespace vx {

/// A triangle cut by up to six planes.
struct ClippedPolygon {
    std::array<glm::dvec3, 12> corners{};
    std::size_t count = 0;

    /// The part where `side` x (coordinate - `at`) is not negative.
    ClippedPolygon kept(int axis, double at, double side) const {
        ClippedPolygon result;
        for (std::size_t index = 0; index < count && result.count + 2 <= corners.size(); ++index) {
            const glm::dvec3 from = corners[index];
            const glm::dvec3 to = corners[(index + 1) % count];
            const bool inside = side * (from[axis] - at) >= 0;
            if (inside) {
                result.corners[result.count++] = from;
            }
            if (inside != (side * (to[axis] - at) >= 0)) {
                result.corners[result.count++] = glm::mix(from, to, (at - from[axis]) / (to[axis] - from[axis]));
            }
        }
        return result;
    }
};

/// Calls `visit(cell, centre, area)` for each piece of a polygon within one cell, until that returns false.
template <class Visit>
bool forEachPiece(const ClippedPolygon& polygon, const Visit& visit, int axis = 0, glm::ivec3 cell = {}) {
    if (polygon.count < 3) {
        return true;
    }
    const std::span corners(polygon.corners.data(), polygon.count);
    if (axis == 3) {
        glm::dvec3 sum = corners[0] + corners[1];
        glm::dvec3 area(0);
        for (std::size_t index = 2; index < corners.size(); ++index) {
            sum += corners[index];
            area += glm::cross(corners[index - 1] - corners[0], corners[index] - corners[0]);
        }
        return visit(cell, sum / static_cast<double>(corners.size()), glm::length(area) / 2);
    }
    const auto [low, high] = std::ranges::minmax(corners, {}, [axis](glm::dvec3 point) { return point[axis]; });
    for (cell[axis] = static_cast<int>(std::floor(low[axis])); cell[axis] <= high[axis]; ++cell[axis]) {
        if (!forEachPiece(polygon.kept(axis, cell[axis], 1).kept(axis, cell[axis] + 1, -1), visit, axis + 1, cell)) {
            return false;
        }
    }
    return true;
}

} // namespace vx
