#include "exporters/mesh/gltf_markings.h"

#include "core/model/spelling.h"
#include "core/placement/markers.h"

namespace vx {
namespace {

void writeGltfCamera(JsonWriter& json, const SceneCamera& camera, double blockSize) {
    const std::string_view type = camera.height > 0 ? "orthographic" : "perspective";
    json.field("type", type);
    json.key(type).object(JsonWriter::OneLine, [&] {
        if (camera.height > 0) {
            json.field("xmag", camera.height * blockSize / 2);
            json.field("ymag", camera.height * blockSize / 2);
        } else {
            json.field("yfov", glm::radians(camera.fov));
        }
        json.field("znear", 0.05 * blockSize);
        json.field("zfar", 4000 * blockSize);
    });
}

} // namespace

void writeGltfLight(JsonWriter& json, const Lamp& lamp, double blockSize) {
    json.field("type", spelling::lampKinds[static_cast<int>(lamp.kind)]);
    json.key("color").value<double>(
        {linearFromSrgb(lamp.color.r), linearFromSrgb(lamp.color.g), linearFromSrgb(lamp.color.b)});
    json.field("intensity", lamp.strength * blockSize * blockSize);
    if (lamp.kind == Lamp::Kind::Spot) {
        json.key("spot").object(JsonWriter::OneLine, [&] {
            json.field("innerConeAngle", 0.8 * glm::radians(lamp.angle / 2));
            json.field("outerConeAngle", glm::radians(lamp.angle / 2));
        });
    }
}

void writeExtent(JsonWriter& json, const Marking& marking, double blockSize, const Fields& taken) {
    const auto writeMetres = [&](glm::dvec3 blocks) {
        json.value({blocks.x * blockSize, blocks.y * blockSize, blocks.z * blockSize});
    };
    if (marking.volume && std::ranges::count(taken, "volume", &Field::name) == 0) {
        json.key("volume").object(JsonWriter::OneLine, [&] {
            json.field("form", spelling::volumeForms[static_cast<int>(marking.volume->form)]);
            json.key("size");
            writeMetres(marking.volume->size);
        });
    }
    if (!marking.path.empty() && std::ranges::count(taken, "pathPoints", &Field::name) == 0) {
        json.key("pathPoints").list(JsonWriter::OneLine, marking.path, writeMetres);
    }
}

void GltfMarkings::writeNode(JsonWriter& json, const Instance& instance) {
    if (const auto& camera = instance.marking->camera) {
        json.field("camera", cameras_.size());
        cameras_.push_back(&*camera);
    }
    if (const auto& lamp = instance.marking->light) {
        json.key("extensions").object(JsonWriter::OneLine, [&] {
            json.key(lightsExtension).object(JsonWriter::OneLine, [&] { json.field("light", lamps_.size()); });
        });
        lamps_.push_back(&*lamp);
    }
    writeExtras(json, instance);
}

void GltfMarkings::writeExtras(JsonWriter& json, const Instance& instance) const {
    const Marking& marking = *instance.marking;
    const Fields properties = propertiesWithDefaults(project_, instance);
    const bool isLinkable = !instance.key.empty() && instance.object == AssetId::None && !project_.markerKinds->empty();
    const bool isMarked = isLinkable || !marking.kind.empty() || marking.volume || !marking.path.empty();
    if (properties.empty() && !isMarked) {
        return;
    }
    const auto isFree = [&](std::string_view name) { return std::ranges::count(properties, name, &Field::name) == 0; };
    json.key("extras").object(JsonWriter::OneLine, [&] {
        json.fields(properties);
        if (isFree("markerKind")) {
            json.fieldUnless("markerKind", marking.kind);
        }
        if (isLinkable && isFree("markerId")) {
            json.field("markerId", instance.key);
        }
        writeExtent(json, marking, blockSize_, properties);
    });
}

void GltfMarkings::writeCameras(JsonWriter& json) const {
    if (!cameras_.empty()) {
        json.key("cameras").list(JsonWriter::Lines, cameras_, [&](const SceneCamera* camera) {
            json.object(JsonWriter::OneLine, [&] { writeGltfCamera(json, *camera, blockSize_); });
        });
    }
}

void GltfMarkings::writeLights(JsonWriter& json) const {
    if (hasLights()) {
        json.key(lightsExtension).object(JsonWriter::OneLine, [&] {
            json.key("lights").list(JsonWriter::Lines, lamps_, [&](const Lamp* lamp) {
                json.object(JsonWriter::OneLine, [&] { writeGltfLight(json, *lamp, blockSize_); });
            });
        });
    }
}

} // namespace vx
