#include "core/view/overlay_mesh.h"

namespace vx {

OverlayMesh meshOverlay(const Overlay& overlay) {
    OverlayMesh mesh;
    if (!overlay.lines.empty()) {
        mesh.origin = overlay.lines.front().from;
    } else if (!overlay.triangles.empty()) {
        mesh.origin = overlay.triangles.front().corners[0];
    } else if (!overlay.pictures.empty()) {
        mesh.origin = overlay.pictures.front().corners[0];
    }
    mesh.vertices.reserve(3 * overlay.triangles.size() + 6 * overlay.lines.size());
    for (const Overlay::Picture& picture : overlay.pictures) {
        const Color tint{.a = static_cast<std::uint8_t>(std::lround(picture.opacity * 255))};
        for (const int corner : {0, 1, 2, 0, 2, 3}) {
            mesh.vertices.push_back(
                {picture.corners[corner] - mesh.origin, {(corner + 1) >> 1 & 1, corner >> 1, 0}, 0, 0, tint});
        }
    }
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
