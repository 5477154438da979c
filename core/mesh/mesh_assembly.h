#pragma once

#include "core/mesh/atlas.h"
#include "core/mesh/plane_mesh.h"

namespace vx {

/// One grid on its way to a mesh.
struct GridSurface {
    GridFaces faces;
    /// Around the filled cells.
    Box cells;
    /// By plane.
    std::vector<PlaneMesh> planes;
    /// For each chart of each plane, its number among the distinct charts of the scene.
    std::vector<std::vector<std::uint32_t>> chartNumbers;
    /// By group: the material of a repeating one, and the chart of one that plain billboards use.
    std::vector<int> groupMaterials;
    std::vector<std::uint32_t> groupCharts;
};

/// Joins the polygons of a grid into a mesh. Atlas page n is material n.
Mesh assembleMesh(const GridSurface& surface, std::span<const Chart> charts, std::span<const ChartPlace> places,
                  std::span<const MeshMaterial> materials, int resolution, bool weld);

} // namespace vx
