#include "core/mesh/manifold.h"

#include "core/voxel/direction.h"

namespace vx {
namespace {

std::uint64_t directedEdge(const MeshPart::Corner* triangle, int edge) {
    return std::uint64_t{triangle[edge].position} << 32 | triangle[(edge + 1) % 3].position;
}

template <class Visit>
void forEachSolidTriangle(const Mesh& mesh, const Visit& visit) {
    for (const MeshPart& part : mesh.parts) {
        for (std::size_t first = 0; first < part.corners.size() && part.normal < std::ssize(allDirections);
             first += 3) {
            visit(&part.corners[first], meshNormal(part.normal));
        }
    }
}

} // namespace

std::vector<std::array<glm::dvec3, 3>> manifoldTriangles(const Mesh& mesh) {
    std::vector<std::uint64_t> edges;
    forEachSolidTriangle(mesh, [&](const MeshPart::Corner* triangle, glm::dvec3 /*normal*/) {
        edges.insert(edges.end(), {directedEdge(triangle, 0), directedEdge(triangle, 1), directedEdge(triangle, 2)});
    });
    std::ranges::sort(edges);
    std::vector<std::uint64_t> crowded;
    for (auto twice = edges.begin(); (twice = std::adjacent_find(twice, edges.end())) != edges.end(); ++twice) {
        crowded.push_back(*twice);
    }
    std::vector<std::array<glm::dvec3, 3>> triangles;
    forEachSolidTriangle(mesh, [&](const MeshPart::Corner* triangle, glm::dvec3 normal) {
        const std::array corners{mesh.point(triangle[0].position), mesh.point(triangle[1].position),
                                 mesh.point(triangle[2].position)};
        std::array<glm::dvec3, 6> ring{};
        std::size_t count = 0;
        std::size_t start = 0;
        for (int edge = 0; edge < 3; ++edge) {
            ring[count++] = corners[edge];
            if (std::ranges::binary_search(crowded, directedEdge(triangle, edge))) {
                constexpr double step = 1.0 / 256;
                const glm::dvec3 end = corners[(edge + 1) % 3];
                // The other face of this cell works out the same point.
                const glm::dvec3 intoCell = glm::cross(normal, glm::sign(end - corners[edge])) - normal;
                start = count;
                ring[count++] = (corners[edge] + end) / 2.0 + step * intoCell;
            }
        }
        for (std::size_t next = 1; next + 1 < count; ++next) {
            triangles.push_back({ring[start], ring[(start + next) % count], ring[(start + next + 1) % count]});
        }
    });
    return triangles;
}

} // namespace vx
