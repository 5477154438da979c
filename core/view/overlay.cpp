#include "core/view/overlay.h"

#include <numbers>

namespace vx {
namespace {

/// Bit n of `corner` chooses the high end of axis n.
glm::dvec3 placedCorner(glm::dvec3 low, glm::dvec3 high, int corner, const glm::dmat4& transform) {
    const glm::bvec3 upper((corner & 1) != 0, (corner & 2) != 0, (corner & 4) != 0);
    return transform * glm::dvec4(glm::mix(low, high, upper), 1);
}

} // namespace

void Overlay::addQuad(const std::array<glm::dvec3, 4>& corners, Color color) {
    triangles.push_back({{corners[0], corners[1], corners[2]}, color});
    triangles.push_back({{corners[0], corners[2], corners[3]}, color});
}

void Overlay::addBoxEdges(glm::dvec3 low, glm::dvec3 high, Color color, float width, const glm::dmat4& transform) {
    for (int corner = 0; corner < 8; ++corner) {
        for (const int step : {1, 2, 4}) {
            if ((corner & step) == 0) {
                lines.push_back({placedCorner(low, high, corner, transform),
                                 placedCorner(low, high, corner | step, transform), color, width});
            }
        }
    }
}

void Overlay::addBoxFaces(glm::dvec3 low, glm::dvec3 high, Color color, const glm::dmat4& transform) {
    const auto at = [&](int corner) { return placedCorner(low, high, corner, transform); };
    for (int axis = 0; axis < 3; ++axis) {
        const int u = 1 << (axis + 1) % 3;
        const int v = 1 << (axis + 2) % 3;
        for (const int side : {0, 1 << axis}) {
            addQuad({at(side), at(side | u), at(side | u | v), at(side | v)}, color);
        }
    }
}

void Overlay::addCircle(glm::dvec3 centre, glm::dvec3 u, glm::dvec3 v, Color color, float width) {
    constexpr int steps = 64;
    const auto at = [&](int step) {
        const double angle = 2 * std::numbers::pi * step / steps;
        return centre + u * std::cos(angle) + v * std::sin(angle);
    };
    for (int step = 0; step < steps; ++step) {
        lines.push_back({at(step), at(step + 1), color, width});
    }
}

Overlay Overlay::transformed(const glm::dmat4& transform) && {
    const auto move = [&](glm::dvec3& point) { point = transform * glm::dvec4(point, 1); };
    for (Line& line : lines) {
        move(line.from);
        move(line.to);
    }
    for (Picture& picture : pictures) {
        std::ranges::for_each(picture.corners, move);
    }
    for (Triangle& triangle : triangles) {
        std::ranges::for_each(triangle.corners, move);
    }
    std::ranges::for_each(labels, move, &Label::at);
    return std::move(*this);
}

} // namespace vx
