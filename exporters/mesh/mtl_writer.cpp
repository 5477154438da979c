#include "exporters/mesh/mtl_writer.h"

#include "core/base/parallel.h"
#include "exporters/common/png_writer.h"

#include <map>

namespace vx {
namespace {

struct MtlMap {
    MapKind kind;
    std::string_view ending;
    /// Lines that make the map count in full.
    std::string_view factor;
    /// Readers disagree on the keyword for normals, so both are written.
    std::array<std::string_view, 2> keywords;
};

// MTL has no keyword for occlusion.
constexpr std::array mtlMaps{
    MtlMap{MapKind::Color, "", "", {"map_Kd"}},
    MtlMap{MapKind::Normal, ".normal", "", {"norm", "map_Bump"}},
    MtlMap{MapKind::Displacement, ".height", "", {"disp"}},
    MtlMap{MapKind::Emission, ".emission", "Ke 1 1 1\n", {"map_Ke"}},
    MtlMap{MapKind::Smoothness, ".roughness", "Pr 1\n", {"map_Pr"}},
    MtlMap{MapKind::Metallic, ".metallic", "Pm 1\n", {"map_Pm"}},
};

Image roughnessFrom(Image smoothness) {
    for (Color& pixel : smoothness.pixels) {
        const auto level = static_cast<std::uint8_t>(255 - pixel.r);
        pixel = {level, level, level};
    }
    return smoothness;
}

/// MTL cannot ask for unfiltered textures, and most programs blur a tiny one into mush. Enlarged, it stays crisp.
int enlargementOf(const MeshMaterial& material, const Image& image) {
    constexpr std::size_t mostPixels = 256 * 256;
    constexpr int most = 8;
    int times = 1;
    while (!material.plain && times < most && image.pixels.size() > 1 &&
           image.pixels.size() * 4 * times * times <= mostPixels) {
        times *= 2;
    }
    return times;
}

} // namespace

Result<std::vector<NamedBytes>> encodeMaterialLibrary(std::span<const MeshMaterial> materials,
                                                      const std::string& stem) {
    using Source = std::pair<const Image*, MapKind>;
    std::vector<NamedBytes> files;
    std::vector<std::pair<Source, int>> sources;
    std::map<Source, std::size_t> places;
    std::string text = "# Voxchisel\n";
    for (const MeshMaterial& material : materials) {
        const bool shiny = material.map(MapKind::Smoothness) || material.map(MapKind::Metallic);
        text += "\nnewmtl " + material.name + "\nKd 1 1 1\nNs 0\n" +
                (shiny ? "Ks 0.5 0.5 0.5\nillum 2\n" : "Ks 0 0 0\nillum 1\n");
        for (const MtlMap& map : mtlMaps) {
            if (!material.map(map.kind)) {
                continue;
            }
            const auto [known, isNew] = places.try_emplace({material.map(map.kind).get(), map.kind}, files.size());
            if (isNew) {
                sources.emplace_back(known->first, enlargementOf(material, *material.map(map.kind)));
                files.push_back({stem + '.' + material.name + std::string(map.ending) + ".png"});
            }
            text += map.factor;
            const bool withAlpha = map.kind == MapKind::Color && material.alpha != AlphaMode::Opaque;
            for (const std::string_view keyword : {map.keywords[0], withAlpha ? "map_d" : map.keywords[1]}) {
                if (!keyword.empty()) {
                    text.append(keyword).append(" ").append(files[known->second].name).append("\n");
                }
            }
        }
    }

    std::vector<Result<std::string>> encoded(sources.size());
    parallelFor(sources.size(), [&](std::size_t index) {
        const auto [source, times] = sources[index];
        const auto [image, kind] = source;
        encoded[index] =
            kind == MapKind::Smoothness ? encodePng(roughnessFrom(*image), times) : encodePng(*image, times);
    });
    for (std::size_t index = 0; index < files.size(); ++index) {
        VX_TRY_ASSIGN(files[index].bytes, std::move(encoded[index]));
    }
    files.push_back({stem + ".mtl", std::move(text)});
    return files;
}

} // namespace vx
