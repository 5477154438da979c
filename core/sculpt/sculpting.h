#pragma once

#include "core/sculpt/retouching.h"

namespace vx {

/// Rounds off what is smaller than about `radius`, and fills such dents.
Retouch smoothing(int radius);
/// By this many layers, rounded.
Retouch growing(int layers);
Retouch shrinking(int layers);
/// Cuts what rises above a plane, and fills the shallow dents below it. Both vectors are in units.
Retouch flattening(glm::dvec3 point, glm::dvec3 normal);
/// Pushes the surface in and out by up to `depth`, in bumps about `size` wide. Colours move with it.
Retouch roughening(double depth, double size, std::uint64_t seed);

/// The middle of the bare faces of some filled units, and the way that they face on the whole. Near an axis it is that
/// axis, and for a closed body it is up.
std::pair<glm::dvec3, glm::dvec3> meanSurface(const ToolContext& context, const VoxelSet& units);

} // namespace vx
