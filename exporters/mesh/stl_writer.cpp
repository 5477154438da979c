#include "core/edit/bake.h"
#include "core/edit/planting.h"
#include "core/mesh/manifold.h"
#include "core/placement/instances.h"
#include "exporters/common/byte_writer.h"
#include "exporters/mesh/mesh_export.h"
#include "exporters/voxels/colored_cells.h"

namespace vx {
namespace {

/// A printer knows no glass and no parts: all is opaque, and instances that lie on the cell grid become one solid.
Result<Project> printable(const ExportJob& job) {
    Project project = job.project;
    for (const Palette& palette : job.project.palettes.all()) {
        project.palettes.update(palette.id, [](Palette& solid) {
            std::ranges::for_each(solid.colors, [](PaletteColor& color) { color.finish = {}; });
        });
    }
    for (const Definition& definition : job.project.definitions.all()) {
        project.definitions.update(definition.id, [](Definition& solid) {
            solid.render = solid.render == RenderMode::Billboard ? solid.render : RenderMode::Opaque;
            solid.profile = solid.secondaryProfile = AssetId::None;
        });
    }
    const Scene scene = sceneOf(project, job.asset);
    if (scene.placements.size() + (scene.grid.empty() ? 0 : 1) < 2) {
        return project;
    }
    std::set<int> offCells;
    for (const Placement& placement : scene.placements) {
        if (!asCellTransform(placement.transform, project.settings.resolution)) {
            offCells.insert(placement.instance);
        }
    }
    const auto liesOnCells = [&](const InstanceTree& tree, int place) {
        return !offCells.contains(place) && !isLoosePlant(project, scene.grid, tree, place);
    };
    Result<Edited> baked = bakeInstances(project, job.asset, job.progress.part(0, 0.3), liesOnCells);
    if (!baked && baked.error().cancelled) {
        return failCancelled();
    }
    if (!baked) {
        job.warnings.push_back(say("its parts stay separate shells: %1", baked.error().cause));
    }
    return baked ? std::move(baked->project) : project;
}

Result<> writeStl(const ExportJob& job, const SceneMesh& scene) {
    std::vector<std::vector<std::array<glm::dvec3, 3>>> meshes;
    std::ranges::transform(scene.meshes, std::back_inserter(meshes), manifoldTriangles);
    std::size_t count = 0;
    for (const MeshNode& node : scene.nodes) {
        count += meshes[node.mesh].size();
    }
    if (count == 0 || count > std::numeric_limits<std::uint32_t>::max()) {
        return fail(count == 0 ? "it is empty: billboards have no volume to print"
                               : "the mesh has more triangles than an STL file can count");
    }
    VX_TRY_ASSIGN(const auto file, job.output.create(job.name));
    ByteWriter bytes(*file);
    bytes.put(std::array<char, 80>{"Voxchisel"});
    bytes.put(static_cast<std::uint32_t>(count));
    for (const MeshNode& node : scene.nodes) {
        const int second = glm::determinant(node.transform) < 0 ? 2 : 1;
        for (const std::array<glm::dvec3, 3>& corners : meshes[node.mesh]) {
            const auto placed = [&](int corner) {
                return job.options.scale * glm::dvec3(node.transform * glm::dvec4(corners[corner], 1));
            };
            const glm::dmat3 at(placed(0), placed(second), placed(3 - second));
            bytes.put(glm::vec3(glm::normalize(glm::cross(at[1] - at[0], at[2] - at[0]))));
            bytes.put(glm::mat3(at));
            bytes.put(std::uint16_t{0});
        }
        if (job.progress.cancelled()) {
            return failCancelled();
        }
    }
    return bytes.finish();
}

Result<> exportStl(const ExportJob& job) {
    VX_TRY_ASSIGN(const Project project, printable(job));
    ExportOptions options = job.options;
    options.mesh.mode = MeshMode::Compact;
    return exportMeshes(job.with(project, options), writeStl, MeshTarget::Solid);
}

} // namespace

ExportFormat stlExport() {
    return {"stl", "STL mesh, for printing", "stl", ExportSubject::Scene, ExportBake | ExportMesh, exportStl};
}

} // namespace vx
