#include "core/mesh/mesh_parts.h"

#include "core/mesh/plane.h"

namespace vx {

MeshPolygon::MeshPolygon(const Mesh& mesh, const MeshPart& part, std::size_t firstCorner)
    : origin(mesh.positions[part.corners[firstCorner].position]), sides(0),
      textureOrigin(mesh.texturePoints[part.corners[firstCorner].texturePoint]), textureSides(0),
      isTriangle(part.cornersPerPolygon == 3) {
    for (const int side : {0, 1}) {
        const MeshPart::Corner corner = part.corners[firstCorner + (side == 0 ? 1 : part.cornersPerPolygon - 1)];
        sides[side] = glm::dvec3(mesh.positions[corner.position]) - origin;
        textureSides[side] = glm::dvec2(mesh.texturePoints[corner.texturePoint]) - textureOrigin;
    }
}

Color MeshPolygon::texelAt(const Image& image, glm::dvec2 place) const {
    return Texture{&image, {0, 0, image.width, image.height}}.sample(textureOrigin + textureSides * place);
}

void copyParts(const Mesh& from, Mesh& to, const std::function<bool(const MeshPart&)>& wanted) {
    std::unordered_map<std::uint64_t, MeshPart::Corner> copies;
    for (const MeshPart& part : from.parts) {
        if (!wanted(part)) {
            continue;
        }
        for (MeshPart::Corner& corner : to.parts.emplace_back(part).corners) {
            const auto [copy, isNew] = copies.try_emplace(std::bit_cast<std::uint64_t>(corner),
                                                          static_cast<std::uint32_t>(to.positions.size()),
                                                          static_cast<std::uint32_t>(to.texturePoints.size()));
            if (isNew) {
                to.positions.push_back(from.positions[corner.position]);
                to.texturePoints.push_back(from.texturePoints[corner.texturePoint]);
            }
            corner = copy->second;
        }
    }
    std::ranges::stable_sort(to.parts, {}, &MeshPart::material);
}

Mesh meshOfBoxes(std::span<const Box> boxes, int material) {
    Mesh mesh{.texturePoints = {{0.5F, 0.5F}}};
    for (const Direction direction : allDirections) {
        MeshPart& part = mesh.parts.emplace_back(material, indexOf(direction));
        const int axis = axisOf(direction);
        const auto [u, v] = planeAxes(axis);
        for (const Box& box : boxes) {
            auto corners = PlaneRect{{box.low[u], box.low[v]}, {box.high[u], box.high[v]}}.corners();
            if (!keepsWinding(direction)) {
                std::ranges::reverse(corners);
            }
            for (const glm::ivec2 corner : corners) {
                part.corners.push_back({static_cast<std::uint32_t>(mesh.positions.size())});
                mesh.positions.push_back(
                    pointInPlane(axis, (isPositive(direction) ? box.high : box.low)[axis], corner.x, corner.y));
            }
        }
    }
    return mesh;
}

int appendMeshes(SceneMesh& scene, SceneMesh&& other) {
    const int first = static_cast<int>(scene.meshes.size());
    for (Mesh& mesh : other.meshes) {
        for (MeshPart& part : scene.meshes.emplace_back(std::move(mesh)).parts) {
            part.material += static_cast<int>(scene.materials.size());
        }
    }
    std::ranges::move(other.materials, std::back_inserter(scene.materials));
    return first;
}

void dropUnusedMaterials(SceneMesh& scene) {
    std::map<int, int> places;
    for (const Mesh& mesh : scene.meshes) {
        std::ranges::for_each(mesh.parts, [&](const MeshPart& part) { places[part.material]; });
    }
    std::vector<MeshMaterial> used;
    for (auto& [old, place] : places) {
        place = static_cast<int>(used.size());
        used.push_back(std::move(scene.materials[old]));
    }
    scene.materials = std::move(used);
    for (Mesh& mesh : scene.meshes) {
        std::ranges::for_each(mesh.parts, [&](MeshPart& part) { part.material = places[part.material]; });
    }
}

} // namespace vx
