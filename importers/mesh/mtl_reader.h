#pragma once

#include "importers/common/import.h"
#include "importers/mesh/loose_mesh.h"

#include <set>

namespace vx {

/// Adds the materials of an OBJ file's MTL files to its mesh, with their pictures and warnings.
class MtlLibraries {
public:
    /// `space` is that of a library which does not say who wrote it.
    MtlLibraries(const ImportSource& source, ColorSpace space, LooseMesh& mesh)
        : source_(source), space_(space), mesh_(mesh) {}

    /// What follows "mtllib" may name one file that has spaces, or several.
    Result<> load(std::string_view links);
    /// Its place in the mesh's materials. One that no library has is white.
    std::uint32_t placeOf(const std::string& name);

private:
    /// False when there is no such file.
    Result<bool> loadFile(std::string_view link);
    int pictureAt(const std::string& path);

    const ImportSource& source_;
    ColorSpace space_;
    LooseMesh& mesh_;
    std::map<std::string, std::uint32_t> places_;
    std::map<std::string, int> pictures_;
    std::set<std::string> loaded_;
};

} // namespace vx
