#pragma once

#include "core/mesh/export_mesh.h"
#include "core/mesh/view_mesh.h"

namespace vx::test {

/// A surface as the colour at one point of each cell face, by (x, y, z, direction), so that any two meshings of the
/// same cells compare equal. A face that is covered twice appears twice.
using UnitFaces = std::multimap<std::array<int, 4>, Color>;

/// Worked out cell by cell, with no bit rows and no merging.
UnitFaces facesByRule(const Project& project, const Grid& grid, const std::optional<Box>& clip = {});
/// Of one mesh, in its own cells. Billboards are left out.
UnitFaces facesOfMesh(const SceneMesh& scene, const Mesh& mesh);
UnitFaces facesOfViewMesh(const Project& project, const ViewMesh& mesh, glm::ivec3 firstBlock);

/// Directed edges that have no opposite twin.
int countOpenEdges(const Mesh& mesh);

} // namespace vx::test
