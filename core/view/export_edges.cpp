#include "core/view/export_edges.h"

namespace vx {

Result<ExportEdges> exportEdges(const Project& project, AssetId asset, const MeshOptions& options,
                                const Progress& progress) {
    const Scene scene = sceneOf(project, asset);
    VX_TRY_ASSIGN(const SceneMesh meshed, meshForExport(project, scene, options, progress));
    ExportEdges edges{meshed.triangleCount()};
    if (edges.triangleCount > ExportEdges::mostDrawn) {
        return edges;
    }
    for (const MeshNode& node : meshed.nodes) {
        const Mesh& mesh = meshed.meshes[node.mesh];
        const auto at = [&](const MeshPart::Corner& corner) {
            const glm::dvec3 metres = node.transform * glm::dvec4(mesh.positions[corner.position], 1);
            return metres / project.settings.blockSize + scene.origin;
        };
        for (const MeshPart& part : mesh.parts) {
            const int sides = part.cornersPerPolygon;
            for (std::size_t first = 0; first < part.corners.size(); first += sides) {
                const MeshPart::Corner* polygon = &part.corners[first];
                for (int side = 0; side < sides; ++side) {
                    edges.overlay.lines.push_back(
                        {at(polygon[side]), at(polygon[(side + 1) % sides]), {12, 14, 18, 200}, 1});
                }
                if (sides == 4) {
                    edges.overlay.lines.push_back({at(polygon[0]), at(polygon[2]), {12, 14, 18, 130}, 1});
                }
            }
        }
    }
    return edges;
}

} // namespace vx
