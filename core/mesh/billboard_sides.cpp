#include "core/mesh/billboard_sides.h"

#include "core/base/unique_names.h"
#include "core/voxel/direction.h"

namespace vx {
namespace {

void partSidesOf(Mesh& mesh) {
    constexpr std::uint32_t unused = ~0U;
    std::vector<std::uint32_t> renumbered(mesh.positions.size(), unused);
    std::vector<glm::ivec3> positions;
    for (const bool lifted : {false, true}) {
        for (MeshPart& part : mesh.parts) {
            if (part.isBillboard() != lifted) {
                continue;
            }
            for (MeshPart::Corner& corner : part.corners) {
                std::uint32_t& number = renumbered[corner.position];
                if (lifted || number == unused) {
                    number = static_cast<std::uint32_t>(positions.size());
                    positions.push_back(mesh.positions[corner.position]);
                }
                corner.position = number;
            }
            if (lifted) {
                mesh.lifts.insert(mesh.lifts.end(), part.corners.size(), static_cast<std::uint8_t>(part.normal));
                part.normal = indexOf(Direction::Top);
            }
        }
    }
    mesh.positions = std::move(positions);
}

} // namespace

void joinBillboardSides(SceneMesh& scene) {
    std::vector<bool> onBlocks(scene.materials.size());
    for (Mesh& mesh : scene.meshes) {
        std::erase_if(mesh.parts, [](const MeshPart& part) { return part.normal >= meshNormalCount - 2; });
        for (const MeshPart& part : mesh.parts) {
            onBlocks[part.material] = onBlocks[part.material] || !part.isBillboard();
        }
    }
    UniqueNames names{'_'};
    for (const MeshMaterial& material : scene.materials) {
        names.claim(material.name);
    }
    std::map<int, int> twins;
    for (Mesh& mesh : scene.meshes) {
        for (MeshPart& part : mesh.parts) {
            if (part.isBillboard() && onBlocks[part.material]) { // Blocks keep a material with one side.
                const auto [twin, isNew] = twins.try_emplace(part.material, scene.materials.size());
                if (isNew) {
                    scene.materials.push_back(scene.materials[part.material]);
                    scene.materials.back().name = names.claim(scene.materials.back().name + "_billboard");
                }
                part.material = twin->second;
            }
            scene.materials[part.material].twoSided |= part.isBillboard();
        }
        std::ranges::stable_sort(mesh.parts, {}, &MeshPart::material);
    }
}

void partBillboardSides(SceneMesh& scene) {
    for (Mesh& mesh : scene.meshes) {
        if (std::ranges::any_of(mesh.parts, &MeshPart::isBillboard)) {
            partSidesOf(mesh);
        }
    }
}

} // namespace vx
