#include "mesh_export.h"

#include "base/text.h"
#include "level/export_layout.h"
#include "model/measure.h"

namespace vx {

std::string withSuffix(const std::string& name, std::string_view suffix) {
    const std::size_t dot = name.find_last_of("./");
    return std::string(name).insert(dot != std::string::npos && name[dot] == '.' ? dot : name.size(), suffix);
}

Result<Scene> filledScene(const ExportJob& job) {
    Scene scene = sceneOf(job.project, job.asset);
    if (countFilledCells(job.project, scene) == 0) {
        const Asset* asset = job.project.findAsset(job.asset);
        return fail((asset != nullptr ? inQuotes(asset->name) : "the project") + " is empty: it has no visible voxels");
    }
    return scene;
}

Result<> exportMeshes(const ExportJob& job, MeshWriter write) {
    const ExportOptions& options = job.options;
    VX_TRY_ASSIGN(const Scene scene, filledScene(job));
    const int count = 1 + (options.layout.collision ? 1 : 0) + (options.layout.pickBoxes ? 1 : 0);
    int steps = 0;
    const auto nextStep = [&] {
        ++steps;
        return job.progress.part((steps - 1) / (2.0 * count), steps / (2.0 * count));
    };
    const auto writeMesh = [&](const Result<SceneMesh>& mesh, std::string_view suffix) -> Result<> {
        if (!mesh) {
            return std::unexpected(mesh.error());
        }
        ExportJob part = job;
        part.name = withSuffix(job.name, suffix);
        part.progress = nextStep();
        return mesh->nodes.empty() ? Result<>() : write(part, *mesh);
    };
    VX_TRY(writeMesh(meshWithLayout(job.project, scene, options.mesh, options.layout, nextStep()), ""));
    for (const auto& [wanted, kind, suffix] :
         {std::tuple(options.layout.collision, PhysicsMesh::Collision, ".collision"),
          std::tuple(options.layout.pickBoxes, PhysicsMesh::PickBoxes, ".pick")}) {
        if (wanted) {
            VX_TRY(writeMesh(physicsMesh(job.project, scene, kind, options.mesh, options.layout, nextStep()), suffix));
        }
    }
    return {};
}

} // namespace vx
