#include "exporters/project/choices_writer.h"

#include "core/base/path_text.h"
#include "core/engine/engine_options.h"
#include "core/model/spelling.h"

namespace vx {
namespace {

/// Adds "palette", "nearest" and "colors" to the object being written.
void writeColorMapping(JsonWriter& json, const ColorMapping& mapping) {
    json.fieldUnless("palette", mapping.palette);
    json.fieldUnless("nearest", mapping.nearest);
    if (!mapping.colors.empty()) {
        json.key("colors").list(JsonWriter::Lines, mapping.colors, [&](const MappedColor& color) {
            json.object(JsonWriter::OneLine, [&] {
                json.field("from", hexColor(color.from));
                json.field("to", hexColor(color.to));
                json.fieldUnless("material", color.material);
                json.fields(color.unknown);
            });
        });
    }
}

} // namespace

std::string mappingFileText(const ColorMapping& mapping) {
    JsonWriter json;
    json.object(JsonWriter::Lines, [&] {
        json.field("format", "voxchisel-mapping");
        json.field("version", spelling::mappingVersion);
        writeColorMapping(json, mapping);
    });
    return json.text() + '\n';
}

void writeObjectSource(JsonWriter& json, const ObjectSource& source, const std::string& folder) {
    json.object(JsonWriter::Lines, [&] {
        const ImportChoices& choices = source.choices;
        json.field("file", storedLink(folder, source.path));
        json.fieldUnless("part", source.part);
        json.fieldUnless("digest", source.digest);
        json.fieldUnless("model", source.modelFingerprint);
        json.fieldUnless("imported", source.objectFingerprint);
        if (!source.companions.empty()) {
            json.key("reads").list(JsonWriter::OneLine, source.companions,
                                   [&](const std::string& path) { json.value(storedLink(folder, path)); });
        }
        writeChoice(json, "mode", choices.mode, spelling::importModes);
        writeChoice(json, "pivot", choices.pivot, spelling::pivots, ImportChoices{}.pivot);
        writeChoice(json, "up", choices.up, spelling::upAxes);
        if (choices.mirror != ImportChoices{}.mirror) {
            json.key("mirror").values(choices.mirror);
        }
        writeColorMapping(json, choices.mapping);
        json.fields(source.unknown);
    });
}

void writeExportChoices(JsonWriter& json, const Project& project, const std::string& folder) {
    const ExportChoices& choices = *project.exportChoices;
    json.object(JsonWriter::Lines, [&] {
        if (!choices.folder.empty()) {
            json.field("folder", storedLink(folder, choices.folder));
        }
        if (const Asset* only = project.findAsset(choices.only); only != nullptr && !only->name.empty()) {
            json.field(spelling::assetKinds[static_cast<int>(*project.kindOf(only->id))], only->name);
        }
        json.key("formats").values(choices.formats);
        writeChoice(json, "mesh", choices.options.mesh.mode, spelling::meshModes);
        json.fieldUnless("watertight", choices.options.mesh.watertight);
        json.fieldUnless("bake", choices.options.bake);
        json.fieldUnless("scale", choices.options.scale, 1);
        json.fieldUnless("thumbnailSize", choices.options.width, ExportOptions{}.width);
        writeChoice(json, "pivot", choices.options.layout.pivot, spelling::pivots);
        writeChoice(json, "up", choices.options.layout.up, spelling::upAxes);
        json.fieldUnless("chunkSize", choices.options.layout.chunkSize);
        json.fieldUnless("alphaGroups", choices.options.layout.alphaGroups);
        json.fieldUnless("collision", choices.options.layout.collision);
        json.fieldUnless("pickBoxes", choices.options.layout.pickBoxes);
        const Arguments& arguments = choices.options.arguments;
        json.fieldUnless("engine", engineChoices[arguments.whole(engineOption)].word, engineChoices[0].word);
        json.fieldUnless("bakedLight", bakedLightChoices[arguments.whole(bakedLightOption)].word,
                         bakedLightChoices[0].word);
        json.fieldUnless("lightmap", arguments.isOn(lightmapOption));
        json.fieldUnless("lightmapSize", arguments.number(lightmapSizeOption), lightmapSizeOption.standard[0]);
        json.fields(choices.unknown);
    });
}

} // namespace vx
