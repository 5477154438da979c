#include "importers/common/import.h"
#include "importers/mesh/ply_header.h"
#include "importers/mesh/voxeliser.h"

namespace vx {

/// Voxelises a glTF, GLB, FBX, STL or PLY file, which the Assimp helper reads.
Result<Imported> readMeshThroughHelper(const ImportSource& source, const ImportOptions& options,
                                       const Progress& progress) {
    VX_TRY(checkPlyHeader(source.bytes));
    VX_TRY_ASSIGN(const std::string packed, source.meshHelper("read", source.path, {}));
    VX_TRY_ASSIGN(const LooseMesh mesh, unpackLooseMesh(packed));
    for (const std::string& path : mesh.sources) {
        VX_TRY(source.readFile(path)); // So that it counts as an input.
    }
    return voxelise(mesh, source, options, progress);
}

ImportFormat gltfImport() {
    return {.id = "gltf",
            .title = "glTF mesh",
            .extensions = {"glb", "gltf"},
            .read = readMeshThroughHelper,
            .recognises = [](Bytes bytes) { return bytes.starts_with("glTF"); },
            .options = voxelisingOptions()};
}

ImportFormat fbxImport() {
    return {
        .id = "fbx",
        .title = "FBX mesh",
        .extensions = {"fbx"},
        .read = readMeshThroughHelper,
        .recognises = [](Bytes bytes) { return bytes.starts_with("Kaydara FBX Binary") || bytes.starts_with("; FBX"); },
        .options = voxelisingOptions()};
}

ImportFormat stlImport() {
    return {.id = "stl",
            .title = "STL mesh",
            .extensions = {"stl"},
            .read = readMeshThroughHelper,
            .options = voxelisingOptions()};
}

ImportFormat plyImport() {
    return {.id = "ply",
            .title = "PLY mesh",
            .extensions = {"ply"},
            .read = readMeshThroughHelper,
            .recognises = [](Bytes bytes) { return bytes.starts_with("ply\n") || bytes.starts_with("ply\r"); },
            .options = voxelisingOptions()};
}

} // namespace vx
