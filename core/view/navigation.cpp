#include "core/view/navigation.h"

namespace vx {
namespace {

constexpr double degreesPerPixel = 0.4;
constexpr double nearestDistance = 0.02;
constexpr double farthestDistance = 1e6;

double depthOf(const Camera& camera, glm::dvec3 point) {
    return glm::dot(camera.eye() - point, camera.axes()[2]);
}

} // namespace

std::optional<glm::dvec2> projectPoint(const Camera& camera, glm::dvec3 point, glm::dvec2 viewSize) {
    if (!camera.orthographic && depthOf(camera, point) <= 1e-6) {
        return std::nullopt;
    }
    const glm::dvec3 seen = (point - camera.target) * camera.axes();
    return viewSize / 2.0 + glm::dvec2(seen.x, -seen.y) / pixelLengthAt(camera, point, viewSize);
}

double pixelLengthAt(const Camera& camera, glm::dvec3 point, glm::dvec2 viewSize) {
    const double atTarget = 2 * camera.halfHeight() / viewSize.y;
    return camera.orthographic ? atTarget : atTarget * std::max(depthOf(camera, point), 1e-6) / camera.distance;
}

Camera orbited(Camera camera, glm::dvec2 drag, glm::dvec3 pivot) {
    const glm::dvec3 offset = (camera.target - pivot) * camera.axes();
    camera.yaw = std::remainder(camera.yaw - drag.x * degreesPerPixel, 360.0);
    camera.pitch = std::clamp(camera.pitch + drag.y * degreesPerPixel, -90.0, 90.0);
    camera.target = pivot + camera.axes() * offset;
    return camera;
}

Camera panned(Camera camera, glm::dvec2 drag, glm::dvec3 grabbed, glm::dvec2 viewSize) {
    camera.target += camera.axes() * glm::dvec3(-drag.x, drag.y, 0) * pixelLengthAt(camera, grabbed, viewSize);
    return camera;
}

Camera zoomed(Camera camera, double factor, glm::dvec3 point) {
    // The target moves to the point's depth, so that orbiting goes on around what was zoomed in on.
    if (const double depth = depthOf(camera, point); camera.orthographic || depth > nearestDistance) {
        camera.target += camera.axes()[2] * (camera.distance - depth);
        camera.distance = camera.orthographic ? camera.distance : depth;
    }
    const double distance = std::clamp(camera.distance * factor, nearestDistance, farthestDistance);
    camera.target = point + (camera.target - point) * (distance / camera.distance);
    camera.distance = distance;
    return camera;
}

Camera framing(Camera camera, glm::dvec3 low, glm::dvec3 high, glm::dvec2 viewSize) {
    constexpr double margin = 1.15;
    const double slope = std::tan(glm::radians(camera.fieldOfView) / 2) / margin;
    camera.target = (low + high) / 2.0;
    camera.distance = nearestDistance;
    Box{glm::ivec3(0), glm::ivec3(2)}.forEach([&](glm::ivec3 corner) {
        const glm::dvec3 seen = (glm::mix(low, high, glm::dvec3(corner)) - camera.target) * camera.axes();
        const double aside = std::max(std::abs(seen.y), std::abs(seen.x) * viewSize.y / viewSize.x);
        camera.distance = std::max(camera.distance, aside / slope + (camera.orthographic ? 0 : seen.z));
    });
    return camera;
}

Camera lookingFrom(Camera camera, Direction side) {
    constexpr std::array yaws{90, -90, 0, 0, 0, 180};
    camera.yaw = yaws[indexOf(side)];
    camera.pitch = 90.0 * normalOf(side).y;
    return camera;
}

} // namespace vx
