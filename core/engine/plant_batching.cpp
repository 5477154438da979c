#include "core/engine/plant_batching.h"

#include "core/base/limits.h"
#include "core/mesh/mesh_parts.h"

namespace vx {

void gatherPlantImages(SceneMesh& scene) {
    std::map<int, int> lefts;
    glm::ivec2 size(0);
    for (int place = 0; place < std::ssize(scene.materials); ++place) {
        const MeshMaterial& material = scene.materials[place];
        const Image& image = *material.map(MapKind::Color);
        if (material.twoSided && material.repeats && material.alpha == AlphaMode::Mask &&
            std::ranges::count(material.maps, nullptr) == mapKindCount - 1 &&
            size.x + image.width + 2 <= limits::atlasSide) {
            lefts[place] = size.x + 1;
            size = {size.x + image.width + 2, std::max(size.y, image.height)};
        }
    }
    if (lefts.size() < 2) {
        return;
    }
    Image strip(static_cast<int>(std::bit_ceil<unsigned>(size.x)), static_cast<int>(std::bit_ceil<unsigned>(size.y)));
    for (const auto& [place, left] : lefts) {
        const Image& image = *scene.materials[place].map(MapKind::Color);
        Box{{-1, 0, 0}, {image.width + 1, strip.height, 1}}.forEach([&, left = left](glm::ivec3 at) {
            strip.at(left + at.x, at.y) =
                image.at(std::clamp(at.x, 0, image.width - 1), std::min(at.y, image.height - 1));
        });
    }
    for (Mesh& mesh : scene.meshes) {
        for (MeshPart& part : mesh.parts) {
            if (!lefts.contains(part.material)) {
                continue;
            }
            const Image& image = *scene.materials[part.material].map(MapKind::Color);
            for (MeshPart::Corner& corner : part.corners) {
                const glm::vec2 pixel = mesh.texturePoints[corner.texturePoint] * glm::vec2(image.width, image.height);
                corner.texturePoint = static_cast<std::uint32_t>(mesh.texturePoints.size());
                mesh.texturePoints.push_back((pixel + glm::vec2(lefts[part.material], 0)) /
                                             glm::vec2(strip.width, strip.height));
            }
            part.material = static_cast<int>(scene.materials.size());
        }
        std::ranges::stable_sort(mesh.parts, {}, &MeshPart::material);
    }
    scene.materials.push_back({.name = "plants",
                               .alpha = AlphaMode::Mask,
                               .twoSided = true,
                               .maps = {std::make_shared<const Image>(std::move(strip))}});
}

void setPlantsApart(SceneMesh& scene) {
    for (const MeshNode& node : scene.nodes) {
        if (Mesh& whole = scene.meshes[node.mesh];
            node.instance < 0 && std::ranges::any_of(whole.parts, &MeshPart::isBillboard)) {
            Mesh plants;
            copyParts(whole, plants, &MeshPart::isBillboard);
            std::erase_if(whole.parts, std::mem_fn(&MeshPart::isBillboard));
            whole.aides.plants = static_cast<int>(scene.meshes.size());
            scene.meshes.push_back(std::move(plants));
        }
    }
}

} // namespace vx
