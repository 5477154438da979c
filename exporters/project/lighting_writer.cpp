#include "exporters/project/lighting_writer.h"

#include "core/model/spelling.h"
#include "exporters/project/choices_writer.h"
#include "exporters/project/tree_writer.h"

namespace vx {

void writeLighting(JsonWriter& json, const Lighting& lighting, const std::string& skyLink) {
    const Lighting usual;
    json.object(JsonWriter::Lines, [&] {
        json.key("sun").object(JsonWriter::OneLine, [&] {
            writeTriple(json, "direction", lighting.sun.direction);
            json.field("color", hexColor(lighting.sun.color));
            json.field("strength", lighting.sun.strength);
            json.field("size", lighting.sun.size);
            json.fields(lighting.sun.unknown);
        });
        json.key("sky").object(JsonWriter::OneLine, [&] {
            json.field("kind", spelling::skyKinds[static_cast<int>(lighting.sky.kind)]);
            json.field("color", hexColor(lighting.sky.color));
            json.field("strength", lighting.sky.strength);
            json.fieldUnless("image", skyLink);
            json.fieldUnless("turn", lighting.sky.turn);
            json.fields(lighting.sky.unknown);
        });
        json.field("ground", lighting.ground);
        json.fieldUnless("groundColor", hexColor(lighting.groundColor), hexColor(usual.groundColor));
        writeChoice(json, "background", lighting.background, spelling::backgrounds);
        json.fieldUnless("backgroundColor", hexColor(lighting.backgroundColor), hexColor(usual.backgroundColor));
        writeChoice(json, "tone", lighting.tone, spelling::tones);
        for (const LightingNumber& number : lightingNumbers) {
            json.fieldUnless(number.name, lighting.*number.value, usual.*number.value);
        }
        json.fieldUnless("everyCell", lighting.everyCell);
        json.fields(lighting.unknown);
    });
}

} // namespace vx
