#pragma once

#include "core/mesh/export_mesh.h"
#include "exporters/common/json_writer.h"

#include <map>
#include <set>

namespace vx {

/// The materials, textures and samplers of a glTF file, and the PNG files that they use.
class GltfMaterials {
public:
    explicit GltfMaterials(std::span<const MeshMaterial> materials);

    /// In the order that the textures count them in.
    Result<std::vector<std::string>> encodeImages() const;
    /// Adds "materials", "extensionsUsed", "textures" and "samplers" to the object being written.
    /// `used` has the extensions that the rest of the file uses.
    void write(JsonWriter& json, std::set<std::string_view> used) const;

private:
    /// Places in `textures_`, or -1.
    struct Slots {
        int color = -1;
        int metallicRoughness = -1;
        int normal = -1;
        int occlusion = -1;
        int emission = -1;
    };

    int textureOf(const ImagePtr& image, bool repeats);

    std::span<const MeshMaterial> materials_;
    std::vector<Slots> slots_;
    std::vector<ImagePtr> images_;
    /// An image's place, and whether it repeats.
    std::vector<std::pair<int, bool>> textures_;
};

} // namespace vx
