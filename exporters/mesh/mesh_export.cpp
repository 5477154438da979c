#include "exporters/mesh/mesh_export.h"

#include "core/base/path_text.h"
#include "core/exchange/export_layout.h"
#include "core/mesh/billboard_sides.h"
#include "exporters/common/job_subject.h"

namespace vx {

Result<> exportMeshes(const ExportJob& job, const MeshWriter& write, MeshTarget target, const Scene* instead) {
    ExportOptions options = job.options;
    options.mesh.weldQuads = target != MeshTarget::Gltf;
    options.mesh.watertight |= target == MeshTarget::Solid;
    VX_TRY_ASSIGN(const Scene own, filledScene(job));
    const Scene& scene = instead != nullptr ? *instead : own;
    const int count = 1 + (options.layout.collision ? 1 : 0) + (options.layout.pickBoxes ? 1 : 0);
    int steps = 0;
    const auto nextStep = [&] {
        ++steps;
        return job.progress.part((steps - 1) / (2.0 * count), steps / (2.0 * count));
    };
    const auto writeMesh = [&](Result<SceneMesh> mesh, std::string_view suffix) -> Result<> {
        if (!mesh) {
            return std::unexpected(mesh.error());
        }
        if (target == MeshTarget::Gltf) {
            joinBillboardSides(*mesh);
        } else if (target == MeshTarget::Plain) {
            partBillboardSides(*mesh);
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
