#pragma once

#include "core/mesh/export_mesh.h"

#include <map>

namespace vx {

struct NamedBytes {
    std::string name;
    std::string bytes;
};

/// A material's colour and opacity as OBJ and FBX need them. Their readers take an opacity map's brightness, its green
/// or its alpha, and some multiply that by the colour map's alpha.
struct SplitOpacity {
    explicit SplitOpacity(const MeshMaterial& material);

    /// It keeps its alpha only where that is all or nothing.
    ImagePtr color;
    /// The opacity in every channel. Null where it is the same all over, which is then `uniform`.
    ImagePtr map;
    double uniform = 1;
};

/// The PNG files that lie beside an OBJ or FBX file.
class SideTextures {
public:
    /// Each file's name starts with `stem`.
    explicit SideTextures(std::string stem) : stem_(std::move(stem)) {}

    /// The name of an image's file, which it gets at its first use.
    const std::string& nameOf(const ImagePtr& image, const MeshMaterial& material, std::string_view ending);
    Result<std::vector<NamedBytes>> encode() const;

private:
    struct File {
        ImagePtr image;
        std::string name;
        int enlargement = 1;
    };

    std::string stem_;
    std::vector<File> files_;
    std::map<std::pair<ImagePtr, std::string_view>, std::size_t> places_;
};

} // namespace vx
