#include "exporters/export_formats.h"

#include "core/base/path_text.h"
#include "exporters/mesh/assimp_formats.h"
#include "exporters/mesh/gltf_writer.h"
#include "exporters/mesh/mesh_export.h"
#include "exporters/mesh/obj_writer.h"
#include "exporters/palettes/palette_writers.h"
#include "exporters/pictures/picture_writer.h"
#include "exporters/project/level_writer.h"
#include "exporters/project/littlejs_writer.h"
#include "exporters/voxels/voxel_writers.h"

namespace vx {
namespace {

template <MeshWriter Write>
Result<> meshFormat(const ExportJob& job) {
    return exportMeshes(job, Write);
}

/// In glTF a quad has four vertices of its own.
template <MeshWriter Write>
Result<> gltfFormat(const ExportJob& job) {
    return exportMeshes(job, Write, false);
}

Result<> writeObjMesh(const ExportJob& job, const SceneMesh& mesh) {
    return writeObj(mesh, job.options.scale, job.name, job.output, job.progress);
}

} // namespace

std::span<const ExportFormat> exportFormats() {
    using enum ExportSubject;
    constexpr unsigned meshOptions = ExportBake | ExportMesh;
    constexpr unsigned pictureOptions = ExportBake | ExportPictureSize;
    constexpr unsigned cellOptions = ExportBake | ExportEachCell;
    static const std::vector<ExportFormat> formats{
        {"glb", "glTF binary", "glb", Scene, meshOptions, gltfFormat<writeGlb>},
        {"gltf", "glTF with separate files", "gltf", Scene, meshOptions, gltfFormat<writeGltf>},
        {"obj", "Wavefront OBJ mesh", "obj", Scene, meshOptions, meshFormat<writeObjMesh>},
        {"fbx", "FBX mesh, as text", "fbx", Scene, meshOptions, exportFbx},
        {"stl", "STL mesh, for printing", "stl", Scene, meshOptions, exportStl},
        {"ply", "PLY mesh with vertex colours", "ply", Scene, meshOptions, exportPly},
        {"vox", "MagicaVoxel model", "vox", Scene, cellOptions, exportVox},
        {"qb", "Qubicle model", "qb", Scene, cellOptions, exportQb},
        {"json", "Voxchisel level", "json", Scene, ExportBake,
         [](const ExportJob& job) { return exportLevelJson(job); }},
        {"littlejs", "LittleJS voxel map", "json", Scene, ExportBake, exportLittleJs},
        {"vxp", "Voxchisel project", "vxp", Project, ExportBake, exportProject},
        {"png", "Thumbnail", "png", Scene, pictureOptions, exportThumbnail},
        {"sprites", "Sprite sheet from several directions", "png", Scene, pictureOptions | ExportDirections,
         exportSpriteSheet},
        {"layers", "Stack of layer pictures", "png", Scene, cellOptions, exportLayers},
        {"sheet", "Contact sheet of all assets", "png", Project, ExportPictureSize, exportContactSheet},
        {"gpl", "GIMP palette", "gpl", Palette, 0, exportGimpPalette},
        {"pal", "JASC palette", "pal", Palette, 0, exportJascPalette},
        {"hex", "Hex palette", "hex", Palette, 0, exportHexPalette},
        {"palette", "Palette strip", "png", Palette, 0, exportPaletteStrip},
        {"magica", "MagicaVoxel palette", "png", Palette, 0, exportMagicaPalette},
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
