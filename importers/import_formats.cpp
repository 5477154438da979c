#include "importers/import_formats.h"

#include "core/base/path_text.h"
#include "importers/mesh/assimp_reader.h"
#include "importers/mesh/obj_reader.h"
#include "importers/palettes/palette_readers.h"
#include "importers/pictures/picture_readers.h"
#include "importers/project/littlejs_reader.h"
#include "importers/project/project_reader.h"
#include "importers/voxels/qb_reader.h"
#include "importers/voxels/vox_reader.h"

namespace vx {

std::span<const ImportFormat> importFormats() {
    using enum ImportKind;
    static const std::vector<ImportFormat> formats{
        {"vxp", "Voxchisel project", {"vxp"}, Project, 0, readProject},
        {"json", "Voxchisel level", {"json"}, Project, 0, readLevelOrLittleJs},
        {"littlejs", "LittleJS voxel map", {"json"}, Project, 0, readLittleJs},
        {"vox", "MagicaVoxel model", {"vox"}, Model, ImportMirror, readVox},
        {"qb", "Qubicle model", {"qb"}, Model, ImportMirror, readQb},
        {"obj", "Wavefront OBJ mesh", {"obj"}, Model, ImportVoxelising, readObjMesh},
        {"gltf", "glTF mesh", {"glb", "gltf"}, Model, ImportVoxelising, readMeshThroughHelper},
        {"fbx", "FBX mesh", {"fbx"}, Model, ImportVoxelising, readMeshThroughHelper},
        {"stl", "STL mesh", {"stl"}, Model, ImportVoxelising, readMeshThroughHelper},
        {"ply", "PLY mesh", {"ply"}, Model, ImportVoxelising, readMeshThroughHelper},
        {"sprite", "Sprite to extrude", {"png"}, Model, ImportDepth, readSprite},
        {"layers", "Stack of layer pictures", {"png"}, Model, ImportLayers, readLayers},
        {"gpl", "GIMP palette", {"gpl"}, Palette, 0, readPaletteText},
        {"pal", "JASC palette", {"pal"}, Palette, 0, readPaletteText},
        {"hex", "Hex palette", {"hex"}, Palette, 0, readPaletteText},
        {"palette", "Palette strip", {"png"}, Palette, 0, readPaletteImage},
    };
    return formats;
}

const ImportFormat* findImportFormat(std::string_view path, std::string_view id) {
    const std::string extension = extensionOf(path);
    for (const ImportFormat& format : importFormats()) {
        if (id.empty() ? std::ranges::count(format.extensions, extension) > 0 : format.id == id) {
            return &format;
        }
    }
    return nullptr;
}

} // namespace vx
