#include "exporters/mesh/mesh_export.h"

#include "core/base/path_text.h"
#include "core/engine/engine_mesh.h"
#include "core/exchange/export_layout.h"
#include "core/mesh/billboard_sides.h"
#include "core/mesh/materials.h"
#include "exporters/common/job_subject.h"

namespace vx {

std::string materialNameInFile(const ExportJob& job, const MeshMaterial& material) {
    const std::string& asset = job.project.findAsset(job.asset)->name;
    std::string name = plainName(asset.substr(0, 40) + '_' + material.name);
    if (job.options.arguments.choice<Engine>(engineOption) > Engine::Godot) {
        return name;
    }
    const std::array<double, 5> numbers{material.emissionPower, material.refraction,
                                        static_cast<double>(material.alpha), material.twoSided ? 1.0 : 0.0,
                                        static_cast<double>(material.map(MapKind::Color)->width)};
    std::uint64_t hash = hashValues<double>(numbers, hashValues<char>(asset, material.lightHash));
    for (const ImagePtr& map : material.maps) {
        hash = hashValues(map ? std::span(map->pixels) : std::span<const Color>(), hash);
    }
    name += '_';
    // Letters, since Godot looks for its hints before any digits at the end.
    for (int place = 0; place < 7; ++place, hash /= 26) {
        name += static_cast<char>('a' + hash % 26);
    }
    return name;
}

Result<> exportMeshes(const ExportJob& job, const MeshWriter& write, MeshTarget target, const Scene* instead) {
    const bool isGltf = target == MeshTarget::Gltf || target == MeshTarget::GltfSkin;
    ExportOptions options = job.options;
    options.mesh.weldQuads = !isGltf;
    options.mesh.watertight |= target == MeshTarget::Solid;
    VX_TRY_ASSIGN(const Scene own, filledScene(job));
    const Scene& scene = instead != nullptr ? *instead : own;
    if (isGltf && options.arguments.isOn(engineOption)) {
        options.layout = layoutForEngine(scene, options.layout);
    }
    const bool readies = isGltf && !options.arguments.areStandard(engineParameters());
    const int count = (readies ? 3 : 2) + (options.layout.collision ? 2 : 0) + (options.layout.pickBoxes ? 2 : 0);
    const double slowShare = readies && options.arguments.isOn(bakedLightOption) ? 50 : 0;
    double done = 0;
    const auto nextStep = [&](double share = 1) {
        done += share;
        return job.progress.part((done - share) / (count + slowShare), done / (count + slowShare));
    };
    const auto finishSides = [&](SceneMesh& mesh) {
        if (isGltf) {
            joinBillboardSides(mesh);
        } else if (target == MeshTarget::Plain) {
            partBillboardSides(mesh);
        }
    };
    {
        VX_TRY_ASSIGN(SceneMesh mesh, meshWithLayout(job.project, scene, options.mesh, options.layout, nextStep()));
        finishSides(mesh);
        if (readies) {
            VX_TRY(
                readyForEngine(job.project, scene, options, target == MeshTarget::Gltf, mesh, nextStep(1 + slowShare)));
        }
        ExportJob main = job;
        main.progress = nextStep();
        VX_TRY(write(main, mesh));
    }
    options.arguments.setNumber(engineOption, 0);
    for (const auto& [wanted, kind, suffix] :
         {std::tuple(options.layout.collision, PhysicsMesh::Collision, ".collision"),
          std::tuple(options.layout.pickBoxes, PhysicsMesh::PickBoxes, ".pick")}) {
        if (!wanted) {
            continue;
        }
        VX_TRY_ASSIGN(SceneMesh mesh, physicsMesh(job.project, scene, kind, options.mesh, options.layout, nextStep()));
        mesh.isCollision = kind == PhysicsMesh::Collision;
        ExportJob part = job.with(job.project, options);
        part.name.insert(withoutExtension(job.name).size(), suffix);
        part.progress = nextStep();
        VX_TRY(mesh.nodes.empty() ? Result<>() : write(part, mesh));
    }
    return {};
}

} // namespace vx
