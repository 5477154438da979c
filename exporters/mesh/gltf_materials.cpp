#include "exporters/mesh/gltf_materials.h"

#include "core/base/parallel.h"
#include "exporters/common/png_writer.h"
#include "exporters/mesh/mesh_export.h"

#include <set>

namespace vx {
namespace {

/// glTF wants roughness in green and metal in blue of one image.
ImagePtr packMetallicRoughness(const Image* metallic, const Image* smoothness) {
    glm::ivec2 size(0);
    for (const Image* map : {metallic, smoothness}) {
        size = map != nullptr ? glm::max(size, {map->width, map->height}) : size;
    }
    Image packed(size.x, size.y);
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            const auto level = [&](const Image* map) {
                return map != nullptr ? map->at(x * map->width / size.x, y * map->height / size.y).r : std::uint8_t{0};
            };
            packed.at(x, y) = {255, static_cast<std::uint8_t>(255 - level(smoothness)), level(metallic)};
        }
    }
    return size.x == 0 ? nullptr : std::make_shared<const Image>(std::move(packed));
}

struct GltfMaterialExtension {
    std::string_view name;
    std::string_view field;
    double value = 0;
};

std::vector<GltfMaterialExtension> extensionsOf(const MeshMaterial& material) {
    std::vector<GltfMaterialExtension> all;
    if (material.emissionPower != 1) {
        all.push_back({"KHR_materials_emissive_strength", "emissiveStrength", material.emissionPower});
    }
    if (material.refraction != MeshMaterial{}.refraction) {
        all.push_back({"KHR_materials_ior", "ior", material.refraction});
    }
    return all;
}

template <class T>
int placeIn(std::vector<T>& items, const T& item) {
    const auto place = std::ranges::find(items, item) - items.begin();
    if (place == std::ssize(items)) {
        items.push_back(item);
    }
    return static_cast<int>(place);
}

} // namespace

GltfMaterials::GltfMaterials(const ExportJob& job, const SceneMesh& scene) : materials_(scene.materials) {
    lightmap_ = textureOf(scene.lightmap, GltfSampling::Smooth);
    std::map<std::pair<const Image*, const Image*>, ImagePtr> packed;
    for (const MeshMaterial& material : materials_) {
        names_.push_back(materialNameInFile(job, material));
        const std::pair maps(material.map(MapKind::Metallic).get(), material.map(MapKind::Smoothness).get());
        if (!packed.contains(maps)) {
            packed[maps] = packMetallicRoughness(maps.first, maps.second);
        }
        const GltfSampling sampling = material.repeats ? GltfSampling::Repeating : GltfSampling::Atlas;
        const auto texture = [&](MapKind kind) { return textureOf(material.map(kind), sampling); };
        slots_.push_back({texture(MapKind::Color), textureOf(packed[maps], sampling), texture(MapKind::Normal),
                          material.lightHash != 0 ? -1 : texture(MapKind::Occlusion), texture(MapKind::Emission)});
    }
}

int GltfMaterials::textureOf(const ImagePtr& image, GltfSampling sampling) {
    return image ? placeIn(textures_, {placeIn(images_, image), sampling}) : -1;
}

Result<std::vector<std::string>> GltfMaterials::encodeImages() const {
    std::vector<Result<std::string>> encoded(images_.size());
    parallelFor(images_.size(), [&](std::size_t index) { encoded[index] = encodePng(*images_[index]); });
    std::vector<std::string> files;
    for (Result<std::string>& file : encoded) {
        VX_TRY_ASSIGN(files.emplace_back(), std::move(file));
    }
    return files;
}

void GltfMaterials::write(JsonWriter& json, std::set<std::string_view> used) const {
    const auto texture = [&](std::string_view name, int slot) {
        if (slot >= 0) {
            json.key(name).object(JsonWriter::OneLine, [&] { json.field("index", slot); });
        }
    };
    json.key("materials").list(JsonWriter::Lines, materials_, [&](const MeshMaterial& material) {
        const Slots& slots = slots_[&material - materials_.data()];
        json.object(JsonWriter::OneLine, [&] {
            json.field("name", names_[&material - materials_.data()]);
            json.key("pbrMetallicRoughness").object(JsonWriter::OneLine, [&] {
                texture("baseColorTexture", slots.color);
                texture("metallicRoughnessTexture", slots.metallicRoughness);
                json.field("metallicFactor", material.map(MapKind::Metallic) ? 1 : 0);
            });
            texture("normalTexture", slots.normal);
            texture("occlusionTexture", slots.occlusion);
            // glTF has no slot for a lightmap, and this one shows at least its shadows anywhere.
            if (material.lightHash != 0) {
                json.key("occlusionTexture").object(JsonWriter::OneLine, [&] {
                    json.field("index", lightmap_);
                    json.field("texCoord", 1);
                });
            }
            texture("emissiveTexture", slots.emission);
            if (slots.emission >= 0) {
                json.key("emissiveFactor").value({1, 1, 1});
            }
            if (material.alpha != AlphaMode::Opaque) {
                json.field("alphaMode", material.alpha == AlphaMode::Mask ? "MASK" : "BLEND");
            }
            json.fieldUnless("doubleSided", material.twoSided);
            const auto own = extensionsOf(material);
            if (!own.empty()) {
                json.key("extensions").object(JsonWriter::OneLine, [&] {
                    for (const GltfMaterialExtension& extension : own) {
                        used.insert(extension.name);
                        json.key(extension.name).object(JsonWriter::OneLine, [&] {
                            json.field(extension.field, extension.value);
                        });
                    }
                });
            }
        });
    });
    if (!used.empty()) {
        json.key("extensionsUsed").values(used);
    }
    std::vector<GltfSampling> samplers;
    json.key("textures").list(JsonWriter::Lines, textures_, [&](const std::pair<int, GltfSampling>& source) {
        json.object(JsonWriter::OneLine, [&] {
            json.field("source", source.first);
            json.field("sampler", placeIn(samplers, source.second));
        });
    });
    json.key("samplers").list(JsonWriter::Lines, samplers, [&](GltfSampling sampling) {
        const bool repeats = sampling == GltfSampling::Repeating;
        const int close = sampling == GltfSampling::Smooth ? 9729 : 9728; // Linear or nearest.
        constexpr int nearestWithMipmaps = 9986;
        constexpr int repeat = 10497;
        constexpr int clampToEdge = 33071;
        json.object(JsonWriter::OneLine, [&] {
            json.field("magFilter", close);
            json.field("minFilter", repeats ? nearestWithMipmaps : close); // They would mix an atlas's charts.
            json.field("wrapS", repeats ? repeat : clampToEdge);
            json.field("wrapT", repeats ? repeat : clampToEdge);
        });
    });
}

} // namespace vx
