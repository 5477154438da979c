#include "importers/mesh/gltf_material_reader.h"

#include "core/base/path_text.h"
#include "importers/common/data_link.h"

namespace vx {

GltfMaterialReader::Use GltfMaterialReader::materialOf(JsonObject& primitive) {
    const auto reference = primitive.take("material");
    const auto [known, isNew] = uses_.try_emplace(reference ? document_.placeIn("materials", *reference) : -1);
    if (isNew) {
        known->second.place = static_cast<std::uint32_t>(mesh_.materials.size());
        mesh_.materials.push_back(reference ? read(document_.item("materials", *reference), known->second)
                                            : LooseMesh::Material{});
    }
    return known->second;
}

LooseMesh::Material GltfMaterialReader::read(JsonObject fields, Use& use) {
    LooseMesh::Material material;
    fields.read("alphaMode", material.alpha, std::to_array<std::string_view>({"OPAQUE", "MASK", "BLEND"}));
    double cutoff = material.cutoff;
    fields.read("alphaCutoff", cutoff, 0, gltfLargest);
    material.cutoff = static_cast<float>(cutoff);
    if (auto glass = extensionOf(fields, "KHR_materials_transmission")) {
        double strength = 0;
        glass->read("transmissionFactor", strength, 0, gltfLargest);
        material.opacityBase = 1;
        material.opacityGain = static_cast<float>(-std::min(strength, 0.9)); // The clearest glass must still show.
        material.opacityChannel = LooseMesh::Channel::Red;
        if (const auto texture = glass->take("transmissionTexture")) {
            material.opacityMap = mapOf(*texture, use);
        }
    }
    std::optional<JsonObject> surface = extensionOf(fields, "KHR_materials_pbrSpecularGlossiness");
    const std::string name = surface ? "diffuse" : "baseColor";
    if (const auto standard = fields.take("pbrMetallicRoughness"); standard && !surface) {
        surface.emplace(*standard);
    }
    if (surface) {
        material.color = colorOfFractions(numbersOf(*surface, name + "Factor", glm::dvec4(1), 4), ColorSpace::Linear);
        if (const auto texture = surface->take(name + "Texture")) {
            material.colorMap = mapOf(*texture, use);
        }
    }
    return material;
}

LooseMesh::Map GltfMaterialReader::mapOf(const JsonValue& info, Use& use) {
    JsonObject fields(info);
    JsonObject texture = document_.item("textures", fields.require("index"));
    LooseMesh::Map map;
    if (const auto image = texture.take("source")) {
        map.picture = pictureOf(*image);
    } else {
        mesh_.warnings.emplace_back(say("a texture is left out: it has no PNG or JPEG image"));
    }
    if (const auto reference = texture.take("sampler")) {
        JsonObject sampler = document_.item("samplers", *reference);
        for (const int axis : {0, 1}) {
            using enum LooseMesh::Wrap;
            int code = 0;
            sampler.read(axis == 0 ? "wrapS" : "wrapT", code, 0, 65535);
            map.wrap[axis] = code == 33071 ? Clamp : (code == 33648 ? Mirror : Repeat);
        }
    }
    use.texturePoints = 0;
    fields.read("texCoord", use.texturePoints, 0, 255);
    if (auto transform = extensionOf(fields, "KHR_texture_transform")) {
        double angle = 0;
        transform->read("rotation", angle, -gltfLargest, gltfLargest);
        transform->read("texCoord", use.texturePoints, 0, 255);
        const glm::dvec2 scale = numbersOf(*transform, "scale", glm::dvec4(1), 2);
        map.transform = glm::dmat3x2(glm::dvec2(std::cos(angle), -std::sin(angle)) * scale.x,
                                     glm::dvec2(std::sin(angle), std::cos(angle)) * scale.y,
                                     glm::dvec2(numbersOf(*transform, "offset", glm::dvec4(0), 2)));
    }
    return map;
}

int GltfMaterialReader::pictureOf(const JsonValue& reference) {
    const auto [known, isNew] =
        pictures_.try_emplace(document_.placeIn("images", reference), static_cast<int>(mesh_.pictures.size()));
    if (isNew) {
        JsonObject image = document_.item("images", reference);
        LooseMesh::Picture picture{say("image %1", known->first)};
        if (const auto view = image.take("bufferView")) {
            picture.bytes = document_.view(*view);
        } else if (auto bytes = embeddedData(image.require("uri"))) {
            picture.bytes = *std::move(bytes);
        } else {
            picture.link = withoutPercentEscapes(image.require("uri").text());
        }
        mesh_.pictures.push_back(std::move(picture));
    }
    return known->second;
}

} // namespace vx
