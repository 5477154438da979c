#include "importers/project/lighting_reader.h"

#include "core/base/path_text.h"
#include "core/model/spelling.h"
#include "importers/project/tree_reader.h"

namespace vx {
namespace {

void readSun(JsonObject fields, Sun& sun) {
    if (const auto direction = fields.take("direction")) {
        sun.direction = readTriple(direction, 0);
        if (glm::length(sun.direction) == 0) {
            direction->refuse("the sun's direction must not be all zeros");
        }
    }
    fields.read("color", sun.color);
    fields.read("strength", sun.strength, 0, Lighting::mostStrength);
    fields.read("size", sun.size, 0, Lighting::widestSun);
    sun.unknown = fields.rest();
}

void readSky(JsonObject fields, const std::string& folder, Sky& sky) {
    if (const auto image = fields.take("image"); image && !image->text().empty()) {
        sky.image = pathOfStoredLink(folder, image->text());
        sky.kind = SkyKind::Image;
    }
    fields.read("kind", sky.kind, spelling::skyKinds);
    fields.read("color", sky.color);
    fields.read("strength", sky.strength, 0, Lighting::mostStrength);
    fields.read("turn", sky.turn, -360, 360);
    sky.unknown = fields.rest();
}

} // namespace

void readLighting(JsonObject& owner, const std::string& folder, GridAsset& asset) {
    const auto value = owner.takeIf("lighting", &JsonValue::isObject);
    if (!value) {
        return;
    }
    JsonObject fields(*value);
    Lighting lighting;
    if (const auto sun = fields.take("sun")) {
        readSun(JsonObject(*sun), lighting.sun);
    }
    if (const auto sky = fields.take("sky")) {
        readSky(JsonObject(*sky), folder, lighting.sky);
    }
    fields.read("ground", lighting.ground);
    fields.read("groundColor", lighting.groundColor);
    fields.read("background", lighting.background, spelling::backgrounds);
    fields.read("backgroundColor", lighting.backgroundColor);
    fields.read("tone", lighting.tone, spelling::tones);
    for (const LightingNumber& number : lightingNumbers) {
        fields.read(number.name, lighting.*number.value, number.low, number.high);
    }
    fields.read("everyCell", lighting.everyCell);
    lighting.unknown = fields.rest();
    asset.lighting = std::move(lighting);
}

} // namespace vx
