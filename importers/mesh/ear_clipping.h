#pragma once

#include <glm/glm.hpp>

#include <span>
#include <vector>

namespace vx {

/// Appends triangles that cover a polygon and turn as it does. It may be concave, not quite flat, or bridged to holes.
/// One that crosses itself still gets all of its triangles. Takes up to the square of the corners.
void clipEars(std::span<const glm::dvec3> positions, std::span<const std::uint32_t> corners,
              std::vector<glm::uvec3>& triangles);

} // namespace vx
