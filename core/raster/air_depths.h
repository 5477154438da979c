#pragma once

#include "core/raster/camera.h"
#include "core/raster/scene_tracer.h"

namespace vx {

/// For each pixel of an orthographic picture, how far its rays surely go through air: infinite where they meet nothing.
/// Empty for a perspective camera, and for a scene of so many blocks that finding out would cost more than it saves.
std::vector<float> airDepths(const SceneTracer& tracer, const Camera& camera, glm::ivec2 size);

} // namespace vx
