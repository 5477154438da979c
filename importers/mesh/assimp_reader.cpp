#include "importers/mesh/assimp_reader.h"

#include "importers/mesh/ply_header.h"
#include "importers/mesh/voxeliser.h"

namespace vx {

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

} // namespace vx
