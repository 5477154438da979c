#pragma once

#include "core/model/bounds.h"
#include "core/raster/camera.h"
#include "core/raster/scene_tracer.h"

namespace vx {

/// Turns a camera orthographic and moves it until the filled cells just fit a picture of this size.
/// The scene must have some.
Camera frameTightly(const SceneTracer& tracer, Camera camera, int width, int height);

/// The camera, or one a quarter or half turn from it that sees much more detail, as into a room that is open there.
Camera facingTheFront(const SceneTracer& tracer, Camera camera);
/// Moves a camera of either projection until they fill a picture of this width over height, with a margin.
Camera framePicture(const SceneTracer& tracer, Camera camera, double aspect);
/// The least distance from which the camera shows them all with that margin, while it keeps its target.
double distanceToShow(const SceneTracer& tracer, const Camera& camera, double aspect);

/// Around the filled cells, in blocks; nullopt when there are none.
std::optional<Bounds> boundsOfScene(const Project& project, const Scene& scene);

} // namespace vx
