#include "core/mesh/mesh_pieces.h"

#include "core/base/numbering.h"
#include "core/mesh/vertex_welder.h"

namespace vx {
namespace {

struct PolygonCorner {
    glm::ivec3 position{0};
    glm::vec2 texturePoint{0};
};

/// Gathers polygons of another mesh, which must come part by part.
class MeshGatherer {
public:
    void add(const MeshPart& part, std::span<const PolygonCorner> corners) {
        if (&part != source_) {
            source_ = &part;
            mesh_.parts.push_back({part.material, part.normal, part.cornersPerPolygon});
        }
        for (const auto& [position, point] : corners) {
            mesh_.parts.back().corners.push_back({positions_.numberOf(position), points_.numberOf(point)});
        }
    }
    Mesh take() {
        mesh_.positions = std::move(positions_).values();
        mesh_.texturePoints = std::move(points_).values();
        return std::move(mesh_);
    }

private:
    Mesh mesh_;
    const MeshPart* source_ = nullptr;
    Numbering<glm::ivec3, PositionHash> positions_;
    Numbering<glm::vec2, TexturePointHash> points_;
};

template <class Visit>
void forEachPolygon(const Mesh& mesh, const Visit& visit) {
    std::array<PolygonCorner, 4> corners;
    for (const MeshPart& part : mesh.parts) {
        for (std::size_t first = 0; first < part.corners.size(); first += part.cornersPerPolygon) {
            for (int index = 0; index < part.cornersPerPolygon; ++index) {
                const MeshPart::Corner& corner = part.corners[first + index];
                corners[index] = {mesh.positions[corner.position], mesh.texturePoints[corner.texturePoint]};
            }
            visit(part, std::span<const PolygonCorner>(corners.data(), part.cornersPerPolygon));
        }
    }
}

} // namespace

glm::ivec3 pieceAt(glm::ivec3 position, int side) {
    return glm::mix(position, position - side + 1, glm::lessThan(position, glm::ivec3(0))) / side;
}

ByPiece<Mesh> cutIntoPieces(const Mesh& mesh, int side) {
    ByPiece<MeshGatherer> pieces;
    forEachPolygon(mesh, [&](const MeshPart& part, std::span<const PolygonCorner> corners) {
        Box cells{corners[0].position, corners[0].position};
        for (const PolygonCorner& corner : corners) {
            cells = {glm::min(cells.low, corner.position), glm::max(cells.high, corner.position)};
        }
        if (part.normal < std::ssize(allDirections)) { // A face belongs to the cells behind it.
            const Direction direction = allDirections[part.normal];
            cells.low[axisOf(direction)] -= isPositive(direction) ? 1 : 0;
            cells.high[axisOf(direction)] += isPositive(direction) ? 0 : 1;
        }
        const Box chunks = Box::between(pieceAt(cells.low, side), pieceAt(cells.high - 1, side));
        if (chunks.volume() == 1 || corners.size() != 4) {
            pieces[chunks.low].add(part, corners);
            return;
        }
        chunks.forEach([&](glm::ivec3 chunk) {
            std::array<PolygonCorner, 4> cut;
            for (int index = 0; index < 4; ++index) {
                cut[index].position = glm::clamp(corners[index].position, chunk * side, (chunk + 1) * side);
                glm::dvec2 point = corners[0].texturePoint;
                for (const PolygonCorner& next : {corners[1], corners[3]}) {
                    const glm::dvec3 edge = next.position - corners[0].position;
                    point += glm::dvec2(next.texturePoint - corners[0].texturePoint) *
                             glm::dot(glm::dvec3(cut[index].position - corners[0].position), edge) /
                             glm::dot(edge, edge);
                }
                cut[index].texturePoint = point;
            }
            pieces[chunk].add(part, cut);
        });
    });
    ByPiece<Mesh> meshes;
    for (auto& [chunk, piece] : pieces) {
        meshes[chunk] = piece.take();
    }
    return meshes;
}

void splitByAlpha(SceneMesh& scene) {
    constexpr std::array endings{"_opaque", "_cutout", "_transparent"};
    std::vector<Mesh> meshes;
    std::vector<std::map<AlphaMode, int>> groups;
    for (const Mesh& mesh : scene.meshes) {
        std::map<AlphaMode, MeshGatherer> pieces;
        forEachPolygon(mesh, [&](const MeshPart& part, std::span<const PolygonCorner> corners) {
            pieces[scene.materials[part.material].alpha].add(part, corners);
        });
        groups.emplace_back();
        for (auto& [alpha, piece] : pieces) {
            groups.back()[alpha] = static_cast<int>(meshes.size());
            meshes.push_back(piece.take());
        }
    }
    std::vector<MeshNode> nodes;
    for (const MeshNode& node : scene.nodes) {
        for (const auto& [alpha, mesh] : groups[node.mesh]) {
            nodes.emplace_back(node).name += endings[static_cast<int>(alpha)];
            nodes.back().mesh = mesh;
        }
    }
    scene.meshes = std::move(meshes);
    scene.nodes = std::move(nodes);
}

} // namespace vx
