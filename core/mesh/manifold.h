#pragma once

#include "core/mesh/export_mesh.h"

namespace vx {

/// The triangles of a watertight mesh of opaque cells, in cells, so that every edge joins exactly two. Billboards are
/// left out.
///
/// Where two cells touch along an edge alone, four faces meet there. The middle of that edge then moves into each of
/// the two cells, by less than 1/100 cell.
std::vector<std::array<glm::dvec3, 3>> manifoldTriangles(const Mesh& mesh);

} // namespace vx
