#include "core/light/vantage.h"

namespace vx {

Vantage Vantage::of(const Camera& camera, double clearance) {
    const double distance = camera.orthographic ? std::max(camera.distance, clearance) : camera.distance;
    return {
        camera.target + camera.axes()[2] * distance,
        camera.axes(),
        {.fov = camera.fieldOfView, .height = camera.orthographic ? 2 * camera.halfHeight() : 0, .focus = distance}};
}

Camera Vantage::orbit() const {
    const double depth = std::max(lens.focus, 0.02);
    const glm::dvec3 back = axes[2];
    const bool upright = std::abs(back.y) > 0.9999;
    Camera camera{.target = position - back * depth,
                  .yaw = glm::degrees(upright ? std::atan2(-axes[0].z, axes[0].x) : std::atan2(back.x, back.z)),
                  .pitch = glm::degrees(std::asin(std::clamp(back.y, -1.0, 1.0))),
                  .distance = 1,
                  .fieldOfView = lens.fov,
                  .orthographic = lens.height > 0};
    camera.distance = halfHeightAt(depth) / camera.halfHeight();
    return camera;
}

VantageRays::VantageRays(const Vantage& vantage, glm::dvec2 size)
    : vantage_(vantage), middle_(size / 2.0), depth_(std::max(vantage.lens.focus, 1e-3)),
      perPixel_(vantage.halfHeightAt(depth_) / middle_.y) {}

Ray VantageRays::through(glm::dvec2 pixel, glm::dvec2 onLens) const {
    const glm::dvec2 aim = glm::dvec2(pixel.x - middle_.x, middle_.y - pixel.y) * perPixel_;
    const glm::dvec2 start = (vantage_.lens.height > 0 ? aim : glm::dvec2(0)) + onLens * (vantage_.lens.aperture / 2);
    return {vantage_.position + vantage_.axes[0] * start.x + vantage_.axes[1] * start.y,
            glm::normalize(vantage_.axes * glm::dvec3(aim - start, -depth_))};
}

} // namespace vx
