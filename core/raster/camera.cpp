#include "core/raster/camera.h"

namespace vx {

glm::dmat3 Camera::axes() const {
    const double around = glm::radians(yaw);
    const double above = glm::radians(pitch);
    const glm::dvec3 right(std::cos(around), 0, -std::sin(around));
    const glm::dvec3 back(std::sin(around) * std::cos(above), std::sin(above), std::cos(around) * std::cos(above));
    return {right, glm::cross(back, right), back};
}

double Camera::halfHeight() const {
    return distance * std::tan(glm::radians(fieldOfView) / 2);
}

Ray Camera::rayThrough(glm::dvec2 pixel, glm::dvec2 viewSize) const {
    const glm::dmat3 frame = axes();
    const glm::dvec2 offset = (2.0 * pixel - viewSize) / viewSize.y * halfHeight();
    const glm::dvec3 aside = frame[0] * offset.x - frame[1] * offset.y;
    if (orthographic) {
        return {target + aside + frame[2] * (distance + orthographicReach()), -frame[2]};
    }
    return {target + frame[2] * distance, glm::normalize(aside - frame[2] * distance)};
}

} // namespace vx
