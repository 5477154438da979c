#include "core/base/limits.h"
#include "core/base/path_text.h"
#include "core/base/text.h"
#include "core/base/text_file.h"
#include "core/json/json_value.h"
#include "core/model/spelling.h"
#include "core/voxel/grid_builder.h"
#include "importers/common/import.h"
#include "importers/project/project_reader.h"

namespace vx {
namespace {

/// The definition of each type number.
using BlockTypes = std::array<AssetId, 256>;

BlockTypes readBlockTypes(JsonObject& fields, const ImportSource& source, Project& project) {
    const std::string sheet = resolvePath(folderOf(source.path), fields.require("tileSheet").text());
    const int size = fields.require("tileSize").integer(1, limits::atlasSide);
    const int padding = fields.require("tilePadding").integer(0, limits::atlasSide);
    const int pitch = size + 2 * padding;
    const int columns = fields.require("tileColumns").integer(1, limits::imageSide / pitch);
    BlockTypes types{};
    UniqueNames names;
    for (const JsonValue& item : fields.list("types")) {
        JsonObject entry(item);
        const int type = entry.require("type").integer(1, 255);
        if (types[type] != AssetId::None) {
            item.refuse("there is a block type " + std::to_string(type) + " already");
        }
        std::string name;
        entry.read("name", name);
        auto profile = namedAsset<Profile>(names.claim(name.empty() ? "type " + std::to_string(type) : name));
        const std::vector<JsonValue> faces = entry.require("faces").items(6);
        for (int face = 0; face < 6; ++face) {
            const int tile = faces[face].integer(0, columns * (limits::imageSide / pitch) - 1);
            const PixelRect rect{tile % columns * pitch + padding, tile / columns * pitch + padding, size, size};
            profile.faces[face].emplace().map(MapKind::Color) = {sheet, rect};
        }
        // The sides share one face where they can, as a person would have set it up.
        profile.face(FaceSlot::Side) = profile.face(FaceSlot::Forward);
        std::ranges::replace(std::span(profile.faces).first(6), profile.face(FaceSlot::Side), std::nullopt);

        bool seeThrough = false;
        bool transparent = false;
        entry.read("seeThrough", seeThrough);
        entry.read("transparent", transparent);
        auto definition = namedAsset<Definition>(profile.name);
        definition.render =
            transparent ? RenderMode::Transparent : (seeThrough ? RenderMode::Cutout : RenderMode::Opaque);
        entry.read("solid", definition.solid);
        if (const auto properties = entry.take("properties")) {
            definition.properties = JsonObject(*properties).rest();
        }
        definition.profile = project.add(std::move(profile));
        types[type] = project.add(std::move(definition));
    }
    return types;
}

Grid readBlockData(JsonObject& fields, const BlockTypes& types) {
    constexpr int reach = limits::blockCoordinate / 2;
    glm::ivec3 origin(0);
    glm::ivec3 size(0);
    for (int axis = 0; axis < 3; ++axis) {
        const auto corner = fields.take("origin");
        origin[axis] = corner ? corner->items(3)[axis].integer(-reach, reach) : 0;
        size[axis] = fields.require("size").items(3)[axis].integer(1, reach);
    }
    const JsonValue data = fields.require("data");
    const std::vector<std::int64_t> values = data.integers();
    if (std::ssize(values) != Box{{}, size}.volume()) {
        data.refuse("the size asks for " + counted(Box{{}, size}.volume(), "block") + ", but there are " +
                    std::to_string(values.size()));
    }
    GridBuilder grid;
    for (std::int64_t index = 0; index < std::ssize(values); ++index) {
        const std::int64_t type = values[index];
        if (type < 0 || type > 255 || (type != 0 && types[type] == AssetId::None)) {
            data.items()[index].refuse("there is no block type " + std::to_string(type));
        }
        if (type != 0) {
            grid.set(origin + glm::ivec3(index % size.x, index / size.x % size.y, index / size.x / size.y),
                     {types[type]});
        }
    }
    return grid.build();
}

} // namespace

/// Reads an exported LittleJS map: a profile and a definition for each block type, and one level.
Result<Imported> readLittleJs(const ImportSource& source, const ImportOptions& options, const Progress& /*progress*/) {
    return parseText(source.bytes, [&](std::string_view text) {
        const JsonIndex index = indexJson(text);
        JsonObject fields{JsonValue(index)};
        fields.require("format").choice(spelling::words(spelling::littleJsFormat));
        fields.requireVersion(1);
        Imported imported;
        imported.project.settings.resolution = options.resolution;
        auto level = namedAsset<Level>(source.name.empty() ? "map" : validUtf8(source.name));
        level.grid = readBlockData(fields, readBlockTypes(fields, source, imported.project));
        imported.project.add(std::move(level));
        return imported;
    });
}

/// A level or a LittleJS map, which share an extension.
Result<Imported> readLevelOrLittleJs(const ImportSource& source, const ImportOptions& options,
                                     const Progress& progress) {
    Result<Imported> level = readProject(source, options, progress);
    std::string converted;
    const bool isMap = !level && decodeText(source.bytes, converted).value_or("").contains(spelling::littleJsFormat);
    return isMap ? readLittleJs(source, options, progress) : level;
}

ImportFormat levelImport() {
    return {.id = "json",
            .title = "Voxchisel level",
            .extensions = {"json"},
            .kind = ImportKind::Project,
            .read = readLevelOrLittleJs,
            .recognises = [](Bytes bytes) {
                return namesJsonFormat(bytes, "voxchisel") || namesJsonFormat(bytes, spelling::littleJsFormat);
            }};
}

ImportFormat littleJsImport() {
    return {.id = "littlejs",
            .title = "LittleJS voxel map",
            .extensions = {"json"},
            .kind = ImportKind::Project,
            .read = readLittleJs};
}

} // namespace vx
