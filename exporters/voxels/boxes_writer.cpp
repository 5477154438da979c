#include "core/edit/bake.h"
#include "core/engine/solid_boxes.h"
#include "core/exchange/export_layout.h"
#include "exporters/common/job_subject.h"
#include "exporters/common/json_writer.h"

namespace vx {
namespace {

Result<> exportBoxes(const ExportJob& job) {
    VX_TRY_ASSIGN(Scene scene, filledScene(job));
    // Baking keeps only looks where two blocks meet, so what is not solid must be gone before.
    scene.grid = solidPartOf(job.project, scene.grid);
    for (SceneModel& model : scene.models) {
        model.grid = solidPartOf(job.project, model.grid);
    }
    std::erase_if(scene.placements, [&](const Placement& placed) { return scene.models[placed.model].grid.empty(); });
    Project project = job.project;
    VX_TRY_ASSIGN(const Grid grid, bakeScene(project, scene, job.progress.part(0, 0.5)));
    const std::vector<Box> boxes = solidBoxes(project, grid, job.progress.part(0.5, 1));
    if (job.progress.cancelled()) {
        return failCancelled();
    }
    VX_TRY_ASSIGN(const auto file, job.output.create(job.name));
    JsonWriter json(*file);
    const auto writeMetres = [&](std::string_view name, glm::dvec3 cells) {
        cells *= project.settings.blockSize * job.options.scale / project.settings.resolution;
        json.key(name).value({cells.x, cells.y, cells.z});
    };
    json.object(JsonWriter::Lines, [&] {
        json.key("boxes").list(JsonWriter::Lines, boxes, [&](const Box& box) {
            json.object(JsonWriter::OneLine, [&] {
                writeMetres("low",
                            glm::dvec3(box.low) - scene.origin * static_cast<double>(project.settings.resolution));
                writeMetres("size", box.size());
            });
        });
    });
    return json.finish();
}

} // namespace

ExportFormat boxesExport() {
    return {"boxes", "Collision boxes", "json", ExportSubject::Scene, 0, exportBoxes};
}

} // namespace vx
