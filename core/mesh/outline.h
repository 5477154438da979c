#pragma once

#include "core/mesh/region.h"

namespace vx {

/// Counter-clockwise in (u, v).
using PlaneTriangle = std::array<glm::ivec2, 3>;

/// By v, then u.
struct SweepOrder {
    bool operator()(glm::ivec2 a, glm::ivec2 b) const { return a.y != b.y ? a.y < b.y : a.x < b.x; }
};

/// Appends every point at which the outline of a region turns.
void collectCorners(const Region& region, std::vector<glm::ivec2>& corners);

/// Triangulates a region with a vertex at each of `points` that lies on its outline, and at no other place. That takes
/// the fewest triangles possible, and none of them is flat. The points are distinct, are in SweepOrder, and include the
/// region's own corners.
std::vector<PlaneTriangle> triangulate(const Region& region, std::span<const glm::ivec2> points);

} // namespace vx
