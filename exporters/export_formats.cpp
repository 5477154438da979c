#include "export_formats.h"

#include "base/path_text.h"
#include "mesh_export.h"
#include "obj_writer.h"
#include "picture_writer.h"
#include "project/level_writer.h"

namespace vx {
namespace {

template <MeshWriter Write>
Result<> meshFormat(const ExportJob& job) {
    return exportMeshes(job, Write);
}

Result<> writeObjMesh(const ExportJob& job, const SceneMesh& mesh) {
    return writeObj(mesh, job.options.scale, job.name, job.output, job.progress);
}

} // namespace

std::span<const ExportFormat> exportFormats() {
    using enum ExportSubject;
    constexpr unsigned meshOptions = ExportBake | ExportMesh;
    constexpr unsigned pictureOptions = ExportBake | ExportPictureSize;
    static const std::vector<ExportFormat> formats{
        {"obj", "Wavefront OBJ mesh", "obj", Scene, meshOptions, meshFormat<writeObjMesh>},
        {"png", "Thumbnail", "png", Scene, pictureOptions, exportThumbnail},
        {"json", "Voxchisel level", "json", Scene, ExportBake,
         [](const ExportJob& job) { return exportLevelJson(job); }},
        {"vxp", "Voxchisel project", "vxp", Project, ExportBake, exportProject},
    };
    return formats;
}

const ExportFormat* findExportFormat(std::string_view path, std::string_view id) {
    const std::string extension = extensionOf(path);
    const auto found = std::ranges::find_if(exportFormats(), [&](const ExportFormat& format) {
        return id.empty() ? format.extension == extension : format.id == id;
    });
    return found != exportFormats().end() ? &*found : nullptr;
}

} // namespace vx
