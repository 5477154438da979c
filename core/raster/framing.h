#pragma once

#include "core/raster/camera.h"
#include "core/raster/scene_tracer.h"

namespace vx {

/// Turns a camera orthographic and moves it until the filled cells just fit a picture of this size.
/// The scene must have some.
Camera frameTightly(const SceneTracer& tracer, Camera camera, int width, int height);

} // namespace vx
