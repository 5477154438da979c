#pragma once

#include "core/raster/camera.h"

#include <optional>

// Pixels count from the top left of a view of `viewSize`; lengths are in blocks.

namespace vx {

/// Nullopt for a point behind the eye.
std::optional<glm::dvec2> projectPoint(const Camera& camera, glm::dvec3 point, glm::dvec2 viewSize);
/// The length that one pixel covers at the depth of a point.
double pixelLengthAt(const Camera& camera, glm::dvec3 point, glm::dvec2 viewSize);

/// Turned by a drag, about `pivot`, which keeps its place in the view.
Camera orbited(Camera camera, glm::dvec2 drag, glm::dvec3 pivot);
/// Moved so that `grabbed` follows a drag.
Camera panned(Camera camera, glm::dvec2 drag, glm::dvec3 grabbed, glm::dvec2 viewSize);
/// With its distance to `point`, which keeps its place in the view, multiplied by `factor`.
Camera zoomed(Camera camera, double factor, glm::dvec3 point);
/// At the same angles, showing the whole box with a margin.
Camera framing(Camera camera, glm::dvec3 low, glm::dvec3 high, glm::dvec2 viewSize);
/// Looking straight at that side of things.
Camera lookingFrom(Camera camera, Direction side);

} // namespace vx
