#include "core/view/lens.h"

#include <glm/gtc/matrix_transform.hpp>

namespace vx {
namespace {

glm::dmat4 viewFrom(glm::dmat3 axes) {
    axes[1] = -axes[1];
    return {glm::transpose(axes)};
}

} // namespace

bool Lens::sees(glm::dvec3 low, glm::dvec3 high) const {
    const glm::dmat4 rows = glm::transpose(toClip);
    const glm::dvec4 centre((low + high) / 2.0 - origin, 1);
    const glm::dvec3 reach = (high - low) / 2.0;
    for (int side = 0; side < 5; ++side) {
        const glm::dvec4 plane = side % 2 == 0 ? rows[3] + rows[side / 2] : rows[3] - rows[side / 2];
        if (glm::dot(plane, centre) + glm::dot(glm::abs(glm::dvec3(plane)), reach) < 0) {
            return false;
        }
    }
    return true;
}

std::uint8_t Lens::sidesSeen(const Bounds& box, const glm::dmat4& placement) const {
    const glm::dvec3 inGrid = glm::inverse(glm::dmat3(placement)) * glm::dvec3(eye - placement[3] * eye.w);
    unsigned sides = 0;
    for (int axis = 0; axis < 3; ++axis) {
        sides |= ((inGrid[axis] > box.low[axis] * eye.w ? 1U : 0U) | (inGrid[axis] < box.high[axis] * eye.w ? 2U : 0U))
                 << 2 * axis;
    }
    return sides;
}

Lens Lens::cropped(glm::dvec2 corner, glm::dvec2 size, glm::dvec2 whole) const {
    const glm::dvec2 centre = (2.0 * corner + size) / whole - 1.0;
    const glm::dmat4 zoom = glm::scale(glm::dmat4(1), glm::dvec3(whole / size, 1));
    return {origin, glm::translate(zoom, glm::dvec3(-centre, 0)) * toClip, eye};
}

Lens cameraLens(const Camera& camera, double aspect, const std::array<glm::dvec3, 2>& bounds) {
    if (!camera.orthographic) {
        const double near = std::clamp(camera.distance / 100, 0.004, 20.0);
        return {camera.eye(),
                glm::infinitePerspective(glm::radians(camera.fieldOfView), aspect, near) * viewFrom(camera.axes()),
                {camera.eye(), 1}};
    }
    const double half = camera.halfHeight();
    const double depth =
        glm::distance(bounds[0], bounds[1]) + glm::distance(bounds[0], camera.target) + 8 * camera.distance + 16;
    return {camera.target,
            glm::ortho(-half * aspect, half * aspect, -half, half, -depth, depth) * viewFrom(camera.axes()),
            {camera.axes()[2], 0}};
}

SunLens sunLens(const glm::dmat3& sunAxes, const Camera& camera, const std::array<glm::dvec3, 2>& bounds) {
    const auto roundedUp = [](double length) {
        return std::exp2(std::ceil(4 * std::log2(std::max(length, 0.25))) / 4);
    };
    const double whole = roundedUp(glm::distance(bounds[0], bounds[1]) / 2 * 1.15);
    const double radius = std::min(whole, roundedUp(std::max(camera.distance * 1.5, 20.0)));
    const glm::dvec3 middle = (bounds[0] + bounds[1]) / 2.0;
    const glm::dvec3 focus = radius < whole ? glm::clamp(camera.target, bounds[0], bounds[1]) : middle;
    const double step = radius / 8;
    const glm::dvec3 origin = sunAxes * (glm::round(focus * sunAxes / step) * step);
    const double depth = std::min(4 * whole, 8 * radius);
    return {{origin, glm::ortho(-radius, radius, -radius, radius, -depth, depth) * viewFrom(sunAxes), {sunAxes[2], 0}},
            radius};
}

} // namespace vx
