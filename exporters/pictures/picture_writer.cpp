#include "core/base/limits.h"
#include "core/base/path_text.h"
#include "core/base/text.h"
#include "core/model/measure.h"
#include "core/model/spelling.h"
#include "core/raster/renderer.h"
#include "exporters/common/export.h"
#include "exporters/common/job_subject.h"
#include "exporters/common/json_writer.h"
#include "exporters/common/png_writer.h"
#include "exporters/pictures/sheet.h"

namespace vx {

/// The framed three-quarter view.
Result<> exportThumbnail(const ExportJob& job) {
    VX_TRY_ASSIGN(const Scene scene, drawableScene(job));
    VX_TRY_ASSIGN(const Image image,
                  renderThumbnail(job.project, scene, job.options.width, job.options.height, job.progress));
    return writePngFile(job.output, job.name, image);
}

/// A thumbnail of every level, object, definition and shape, or of the job's asset and those that it uses.
Result<> exportContactSheet(const ExportJob& job) {
    const Project project = job.asset == AssetId::None ? job.project : cutDownTo(job.project, job.asset);
    VX_TRY(requireImages(project));
    std::vector<const Asset*> assets;
    const auto add = [&](const auto& table) {
        for (const Asset& asset : table.all()) {
            if (countFilledCells(project, sceneOf(project, asset.id)) > 0) {
                assets.push_back(&asset);
            } else {
                job.warnings.push_back(say("%1 is empty, so it is not on the sheet", inQuotes(asset.name)));
            }
        }
    };
    add(project.levels);
    add(project.objects);
    add(project.definitions);
    add(project.shapes);
    if (assets.empty()) {
        return fail("the project is empty: it has nothing to draw");
    }
    const auto draw = [&](int index, const Progress& progress) {
        return renderThumbnail(project, sceneOf(project, assets[index]->id), job.options.width, job.options.height,
                               progress);
    };
    const int count = static_cast<int>(assets.size());
    return writeSheet(job, {job.options.width, job.options.height}, count,
                      static_cast<int>(std::ceil(std::sqrt(count))), draw, [&](int index, JsonWriter& json) {
                          if (index < 0) {
                              return;
                          }
                          json.field("name", assets[index]->name);
                          json.field("kind",
                                     spelling::assetKinds[static_cast<int>(*project.kindOf(assets[index]->id))]);
                      });
}

ExportFormat thumbnailExport() {
    return {"png", "Thumbnail", "png", ExportSubject::Scene, ExportBake | ExportPictureSize, exportThumbnail};
}

ExportFormat contactSheetExport() {
    return {"sheet",           "Contact sheet of all assets", "png", ExportSubject::Project, ExportPictureSize,
            exportContactSheet};
}

} // namespace vx
