#include "importers/common/import.h"
#include "importers/mesh/helper_messages.h"
#include "importers/mesh/voxeliser.h"

namespace vx {
namespace {

Result<Imported> readMeshThroughHelper(const ImportSource& source, const ImportOptions& options,
                                       const Progress& progress) {
    VX_TRY_ASSIGN(const std::string packed, source.meshHelper("read", source.path, {}));
    VX_TRY_ASSIGN(const LooseMesh mesh, unpackMessage<LooseMesh>(packed));
    return voxelise(mesh, source, options, progress);
}

} // namespace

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

} // namespace vx
