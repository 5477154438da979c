#include "exporters/mesh/mtl_writer.h"

#include "core/base/text.h"
#include "core/model/surface.h"

namespace vx {
namespace {

ImagePtr roughnessFrom(Image smoothness) {
    for (Color& pixel : smoothness.pixels) {
        const auto level = static_cast<std::uint8_t>(255 - pixel.r);
        pixel = {level, level, level};
    }
    return std::make_shared<const Image>(std::move(smoothness));
}

} // namespace

Result<std::vector<NamedBytes>> encodeMaterialLibrary(std::span<const MeshMaterial> materials, const std::string& stem,
                                                      double blockSize) {
    SideTextures textures(stem);
    std::map<ImagePtr, ImagePtr> roughness{{nullptr, nullptr}};
    const std::string depth = numberText(reliefDepth * blockSize);
    const std::string displacement = "disp -mm -" + depth + ' ' + depth;
    std::string text = "# Voxchisel\n";
    for (const MeshMaterial& material : materials) {
        const auto addMap = [&](std::string_view statement, const ImagePtr& image, std::string_view ending) {
            if (image) {
                text.append(statement).append(" ").append(textures.nameOf(image, material, ending)).append("\n");
            }
        };
        const ImagePtr& smoothness = material.map(MapKind::Smoothness);
        const SplitOpacity opacity(material);
        const std::string power = ' ' + numberText(material.emissionPower);
        text.append("\nnewmtl ").append(material.name).append("\nKd 1 1 1\nNs 0\n");
        text += smoothness || material.map(MapKind::Metallic) ? "Ks 0.5 0.5 0.5\nillum 2\n" : "Ks 0 0 0\nillum 1\n";
        text += material.alpha == AlphaMode::Blend ? "Ni " + numberText(material.refraction) + '\n' : "";
        text += opacity.uniform < 1 ? "d " + numberText(opacity.uniform) + '\n' : "";
        addMap("map_Kd", opacity.color, "");
        addMap("map_d", opacity.map, ".opacity");
        // Readers disagree on the keyword for normals, so both are written. There is none for occlusion.
        addMap("norm", material.map(MapKind::Normal), ".normal");
        addMap("map_Bump", material.map(MapKind::Normal), ".normal");
        addMap(displacement, material.map(MapKind::Displacement), ".height");
        addMap(std::string("Ke").append(power).append(power).append(power).append("\nmap_Ke"),
               material.map(MapKind::Emission), ".emission");
        if (!roughness.contains(smoothness)) {
            roughness[smoothness] = roughnessFrom(*smoothness);
        }
        addMap("Pr 1\nmap_Pr", roughness[smoothness], ".roughness");
        addMap("Pm 1\nmap_Pm", material.map(MapKind::Metallic), ".metallic");
    }
    VX_TRY_ASSIGN(std::vector<NamedBytes> files, textures.encode());
    files.push_back({stem + ".mtl", std::move(text)});
    return files;
}

} // namespace vx
