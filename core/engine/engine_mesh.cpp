#include "core/engine/engine_mesh.h"

#include "core/base/parallel.h"
#include "core/base/unique_names.h"
#include "core/engine/far_meshes.h"
#include "core/engine/light_baking.h"
#include "core/engine/lightmap_layout.h"
#include "core/engine/live_blends.h"
#include "core/engine/plant_batching.h"
#include "core/engine/solid_boxes.h"
#include "core/exchange/export_layout.h"
#include "core/mesh/mesh_parts.h"

#include <ranges>

namespace vx {
namespace {

class CollisionAdder {
public:
    CollisionAdder(const Project& project, const ExportOptions& options, SceneMesh& meshes)
        : project_(project), options_(options), meshes_(meshes), material_(static_cast<int>(meshes.materials.size())) {
        // Invisible, for programs that know nothing of the names.
        meshes.materials.push_back(
            {.name = "collision", .alpha = AlphaMode::Mask, .maps = {std::make_shared<const Image>(1, 1)}});
        for (const MeshNode& node : meshes.nodes) {
            meshOf_[keyOf(node)] = node.mesh;
        }
    }

    Result<> add(Scene scene, const Progress& progress) {
        // A character's own limbs would be in its way.
        const Object* object = project_.objects.find(scene.asset);
        if (object != nullptr && !object->animations->empty()) {
            return {};
        }
        std::vector<std::optional<std::vector<Box>>> boxes(scene.models.size());
        const auto fit = [&](std::size_t model) {
            boxes[model] =
                fittedBoxes(solidBoxes(project_, scene.models[model].grid), project_.settings.resolution / 4);
        };
        parallelFor(boxes.size(), fit, progress.part(0, 0.3));
        for (std::size_t model = 0; model < boxes.size(); ++model) {
            if (boxes[model] && addBoxes({scene.models[model].object, {}}, *boxes[model])) {
                scene.models[model].grid = {};
            }
        }
        if (project_.levels.find(scene.asset) == nullptr && options_.layout.chunkSize == 0) {
            const auto own = fittedBoxes(solidBoxes(project_, scene.grid), project_.settings.resolution / 4);
            scene.grid = own && addBoxes({}, *own) ? Grid() : scene.grid;
        }
        VX_TRY_ASSIGN(SceneMesh rest, physicsMesh(project_, scene, PhysicsMesh::Collision, options_.mesh,
                                                  options_.layout, progress.part(0.3, 1)));
        for (const MeshNode& node : rest.nodes) {
            if (!rest.meshes[node.mesh].parts.empty()) {
                addSurface(node, std::exchange(rest.meshes[node.mesh], {}));
            }
        }
        return {};
    }

private:
    using Key = std::pair<AssetId, std::array<int, 3>>;

    static Key keyOf(const MeshNode& node) { return {node.object, {node.chunk.x, node.chunk.y, node.chunk.z}}; }

    void attach(int owner, Mesh mesh) {
        std::ranges::for_each(mesh.parts, [&](MeshPart& part) { part.material = material_; });
        meshes_.meshes[owner].aides.collision.push_back(static_cast<int>(meshes_.meshes.size()));
        meshes_.meshes.push_back(std::move(mesh));
    }

    bool addBoxes(const Key& key, std::span<const Box> boxes) {
        const auto owner = meshOf_.find(key);
        if (owner == meshOf_.end()) {
            return false;
        }
        const std::size_t each = options_.arguments.choice<Engine>(engineOption) == Engine::Unreal ? 1 : boxes.size();
        for (std::size_t first = 0; first < boxes.size(); first += each) {
            attach(owner->second, meshOfBoxes(boxes.subspan(first, each), material_));
        }
        meshes_.meshes[owner->second].aides.collidesByBoxes = true;
        return true;
    }

    void addSurface(MeshNode node, Mesh mesh) {
        const auto [owner, isNew] = meshOf_.try_emplace(keyOf(node), meshes_.meshes.size());
        if (isNew) { // A chunk of which nothing is seen.
            node.mesh = owner->second;
            meshes_.meshes.emplace_back();
            meshes_.nodes.push_back(std::move(node));
        }
        attach(owner->second, std::move(mesh));
    }

    const Project& project_;
    const ExportOptions& options_;
    SceneMesh& meshes_;
    int material_;
    std::map<Key, int> meshOf_;
};

/// Engines that bake light want a square for each mesh. Anything else has one image for all.
Result<> addLightPoints(SceneMesh& scene, bool shareASquare, int largest) {
    std::map<int, LightmapMesh> shared;
    std::map<int, LightmapMesh> alone;
    for (const MeshNode& node : scene.nodes) {
        const MeshAides& aides = scene.meshes[node.mesh].aides;
        for (const int mesh : {node.mesh, aides.plants}) {
            if (mesh >= 0) {
                (shareASquare ? shared : alone)[mesh] = {&scene.meshes[mesh]};
            }
        }
        for (const MeshAides::Far& far : aides.far) {
            alone[far.mesh] = {&scene.meshes[far.mesh]};
        }
    }
    std::vector<LightmapMesh> together;
    std::ranges::copy(std::views::values(shared), std::back_inserter(together));
    VX_TRY(layOutLightmap(together, largest));
    for (const auto& [place, mesh] : alone) {
        VX_TRY(layOutLightmap({&mesh, 1}, largest));
    }
    return {};
}

} // namespace

MeshLayout layoutForEngine(const Scene& scene, MeshLayout layout) {
    constexpr int usualChunk = 64;
    const glm::ivec3 size = scene.grid.bounds().size();
    if (layout.chunkSize == 0 && std::max(size.x, size.z) > usualChunk * 3 / 2) {
        layout.chunkSize = usualChunk;
    }
    layout.alphaGroups = false; // Engines sort by material.
    return layout;
}

Result<> readyForEngine(const Project& project, const Scene& scene, const ExportOptions& options, bool withAides,
                        SceneMesh& mesh, const Progress& progress) {
    const auto engine = options.arguments.choice<Engine>(engineOption);
    const auto light = options.arguments.choice<BakedLight>(bakedLightOption);
    const Progress meshing = progress.part(0, light != BakedLight::None ? 0.05 : 1);
    if (engine != Engine::None && withAides) {
        // The others make their own, and baked light is only on the faces that it was traced for.
        if ((engine == Engine::Three || engine == Engine::Unity) && light == BakedLight::None) {
            VX_TRY(addFarMeshes(project, scene, options.layout.chunkSize, mesh, meshing.part(0, 0.5)));
        }
        VX_TRY(CollisionAdder(project, options, mesh).add(scene, meshing.part(0.5, 1)));
        if (engine == Engine::Three) {
            addLiveBlends(project, scene, mesh);
        }
        gatherPlantImages(mesh);
        dropUnusedMaterials(mesh);
        UniqueNames names('_');
        std::ranges::for_each(mesh.materials,
                              [&](MeshMaterial& material) { material.name = names.claim(material.name); });
    }
    const int largest = options.arguments.whole(lightmapSizeOption);
    if (light != BakedLight::None) {
        VX_TRY(bakeLight(project, scene.asset, light, largest, mesh, progress.part(0.05, 1)));
    }
    if (engine != Engine::None && withAides) {
        setPlantsApart(mesh);
    }
    if (options.arguments.isOn(lightmapOption) && light == BakedLight::None) {
        VX_TRY(addLightPoints(mesh, engine == Engine::None || engine == Engine::Three || !withAides, largest));
    }
    return progress.cancelled() ? failCancelled() : Result<>();
}

} // namespace vx
