#pragma once

#include "core/material/matter.h"
#include "core/raster/camera.h"
#include "core/raster/renderer.h"
#include "core/raster/scene_tracer.h"

namespace vx {

/// Lights the surfaces that rays meet. It remembers the last face, so each thread needs its own.
class Shader {
public:
    Shader(const SceneTracer& tracer, const Camera& camera, const RenderOptions& options);

    /// What a ray sees, in linear light with the alpha multiplied in. With `sunlight`, no ray is sent to the sun.
    glm::vec4 colorAlong(const Ray& ray, std::optional<float> sunlight = {});
    /// How far the last ray went to its first surface; infinite if it met none.
    double lastDistance() const { return seen_.hits().empty() ? seen_.reach() : seen_.hits().front().distance; }
    /// The share of the sun that reached its last surface, if that faces the sun.
    std::optional<float> lastSunlight() const { return sunlight_; }

private:
    glm::vec3 lightSurface(const SurfaceHit& hit, const Ray& ray, std::optional<float> sunlight);
    Matter matterAt(const SurfaceHit& hit);
    /// From 0 in a crease to 1 in the open.
    float openness(const SurfaceHit& hit);
    /// The share of the sun that reaches a point.
    float sunlightAt(glm::dvec3 point);

    const SceneTracer& tracer_;
    const RenderOptions& options_;
    glm::dvec3 towardSun_;
    glm::dvec3 towardFill_;
    HitList seen_;
    HitList shading_;
    std::optional<float> sunlight_;
    FaceMatter lastMatter_;
    std::optional<Direction> lastFace_;
    SurfaceHit lastOccluded_;
    std::uint32_t lastOcclusion_ = 0;
};

} // namespace vx
