#include "core/view/overlay_mesh.h"

namespace vx {

OverlayMesh meshOverlay(const Overlay& overlay) {
    OverlayMesh mesh;
    if (!overlay.lines.empty()) {
        mesh.origin = overlay.lines.front().from;
    } else if (!overlay.triangles.empty()) {
        mesh.origin = overlay.triangles.front().corners[0];
    }
    mesh.vertices.reserve(3 * overlay.triangles.size() + 6 * overlay.lines.size());
    for (const Overlay::Triangle& triangle : overlay.triangles) {
        for (const glm::dvec3& corner : triangle.corners) {
            mesh.vertices.push_back({corner - mesh.origin, corner - mesh.origin, 0, 0, triangle.color});
        }
    }
    for (const Overlay::Line& line : overlay.lines) {
        const glm::vec3 from = line.from - mesh.origin;
        const glm::vec3 to = line.to - mesh.origin;
        const auto start = [&](float side) {
            return OverlayMesh::Vertex{from, to, side * line.width, side, line.color};
        };
        const auto end = [&](float side) {
            return OverlayMesh::Vertex{to, from, -side * line.width, side, line.color};
        };
        mesh.vertices.insert(mesh.vertices.end(), {start(1), start(-1), end(-1), start(1), end(-1), end(1)});
    }
    return mesh;
}

} // namespace vx
