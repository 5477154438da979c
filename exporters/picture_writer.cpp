#include "picture_writer.h"

#include "mesh_export.h"
#include "png_writer.h"
#include "project/level_writer.h"
#include "raster/renderer.h"

namespace vx {
namespace {

/// The renderer would draw a checkerboard, which has no place in an export.
Result<Scene> drawableScene(const ExportJob& job) {
    if (!requireImages(job.project)) {
        VX_TRY(requireImages(cutDownTo(job.project, job.asset)));
    }
    return filledScene(job);
}

} // namespace

Result<> writePngFile(Output& output, const std::string& name, const Image& image) {
    VX_TRY_ASSIGN(const std::string bytes, encodePng(image));
    return output.writeFile(name, bytes);
}

Result<> exportThumbnail(const ExportJob& job) {
    VX_TRY_ASSIGN(const Scene scene, drawableScene(job));
    VX_TRY_ASSIGN(const Image image,
                  renderThumbnail(job.project, scene, job.options.width, job.options.height, job.progress));
    return writePngFile(job.output, job.name, image);
}

} // namespace vx
