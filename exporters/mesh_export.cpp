#include "mesh_export.h"

#include "base/path_text.h"
#include "base/text.h"
#include "level/export_layout.h"
#include "model/measure.h"
#include "project/level_writer.h"

namespace vx {

Result<Scene> filledScene(const ExportJob& job) {
    Scene scene = sceneOf(job.project, job.asset);
    if (countFilledCells(job.project, scene) == 0) {
        const Asset* asset = job.project.findAsset(job.asset);
        return fail((asset != nullptr ? inQuotes(asset->name) : "the project") + " is empty: it has no visible voxels");
    }
    return scene;
}

Result<Scene> drawableScene(const ExportJob& job) {
    if (!requireImages(job.project)) {
        VX_TRY(requireImages(cutDownTo(job.project, job.asset)));
    }
    return filledScene(job);
}

Result<> exportMeshes(const ExportJob& job, MeshWriter write, bool weldQuads) {
    ExportOptions options = job.options;
    options.mesh.weldQuads = weldQuads;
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
        part.name.insert(withoutExtension(job.name).size(), suffix);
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
