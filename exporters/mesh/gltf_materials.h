#pragma once

#include "exporters/common/export.h"
#include "exporters/common/json_writer.h"

#include <map>
#include <set>

namespace vx {

enum class GltfSampling : std::uint8_t { Atlas, Repeating, Smooth };

/// The materials, textures and samplers of a glTF file, and the PNG files that they use.
class GltfMaterials {
public:
    GltfMaterials(const ExportJob& job, const SceneMesh& scene);

    /// The number of the texture that shows an image, which is added if there is none. -1 for null.
    int textureOf(const ImagePtr& image, GltfSampling sampling);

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

    std::span<const MeshMaterial> materials_;
    std::vector<std::string> names_;
    int lightmap_ = -1;
    std::vector<Slots> slots_;
    std::vector<ImagePtr> images_;
    /// With an image's place.
    std::vector<std::pair<int, GltfSampling>> textures_;
};

} // namespace vx
