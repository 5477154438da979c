#include "importers/project/choices_reader.h"

#include "core/base/limits.h"
#include "core/base/path_text.h"
#include "core/engine/engine_options.h"

namespace vx {

ColorMapping readColorMapping(JsonObject& fields) {
    ColorMapping mapping;
    fields.read("palette", mapping.palette);
    fields.read("nearest", mapping.nearest);
    for (const JsonValue& item : fields.list("colors")) {
        JsonObject entry(item);
        MappedColor& color = mapping.colors.emplace_back();
        color.to = color.from = entry.require("from").color();
        entry.read("to", color.to);
        entry.read("material", color.material);
        color.unknown = entry.rest();
    }
    return mapping;
}

ObjectSource readObjectSource(const JsonValue& value, const std::string& folder) {
    JsonObject fields(value);
    ObjectSource source{pathOfStoredLink(folder, fields.require("file").text())};
    fields.read("part", source.part);
    fields.read("digest", source.digest);
    fields.read("model", source.modelFingerprint);
    fields.read("imported", source.objectFingerprint);
    for (const JsonValue& companion : fields.list("reads")) {
        source.companions.push_back(pathOfStoredLink(folder, companion.text()));
    }
    fields.read("mode", source.choices.mode, spelling::importModes);
    fields.read("pivot", source.choices.pivot, spelling::pivots);
    fields.read("up", source.choices.up, spelling::upAxes);
    if (const auto mirror = fields.take("mirror")) {
        std::ranges::transform(mirror->items(3), source.choices.mirror.begin(), &JsonValue::boolean);
    }
    source.choices.mapping = readColorMapping(fields);
    source.unknown = fields.rest();
    return source;
}

ExportChoices readExportChoices(const JsonValue& value, const std::string& folder, const AssetNames& names) {
    JsonObject fields(value);
    ExportChoices choices;
    if (const auto target = fields.take("folder")) {
        choices.folder = pathOfStoredLink(folder, target->text());
    }
    for (std::size_t kind = 0; kind < spelling::assetKinds.size(); ++kind) {
        if (const auto name = fields.take(spelling::assetKinds[kind])) {
            choices.only = names.find(static_cast<AssetKind>(kind), name);
        }
    }
    if (const auto formats = fields.take("formats")) {
        choices.formats.clear();
        std::ranges::transform(formats->items(), std::back_inserter(choices.formats), &JsonValue::text);
    }
    fields.read("mesh", choices.options.mesh.mode, spelling::meshModes);
    fields.read("watertight", choices.options.mesh.watertight);
    fields.read("bake", choices.options.bake);
    fields.read("scale", choices.options.scale, 1e-9, 1e9);
    fields.read("thumbnailSize", choices.options.width, 1, limits::imageSide);
    choices.options.height = choices.options.width;
    fields.read("pivot", choices.options.layout.pivot, spelling::pivots);
    fields.read("up", choices.options.layout.up, spelling::upAxes);
    fields.read("chunkSize", choices.options.layout.chunkSize, 0, limits::blockCoordinate);
    fields.read("alphaGroups", choices.options.layout.alphaGroups);
    fields.read("collision", choices.options.layout.collision);
    fields.read("pickBoxes", choices.options.layout.pickBoxes);
    auto engine = Engine::None;
    auto light = BakedLight::None;
    bool lightmap = false;
    int size = Arguments().whole(lightmapSizeOption);
    fields.read("engine", engine, wordsOfChoices(engineChoices));
    fields.read("bakedLight", light, wordsOfChoices(bakedLightChoices));
    fields.read("lightmap", lightmap);
    fields.read("lightmapSize", size, static_cast<int>(lightmapSizeOption.low),
                static_cast<int>(lightmapSizeOption.high));
    choices.options.arguments = engineArguments(engine, light, lightmap, size);
    choices.unknown = fields.rest();
    return choices;
}

} // namespace vx
