#include "importers/project/level_reader.h"

#include "core/base/limits.h"
#include "core/base/path_text.h"
#include "importers/project/tree_reader.h"

namespace vx {

void readReferenceImages(JsonObject& owner, const std::string& folder, GridAsset& asset) {
    for (const JsonValue& item : owner.list("referenceImages")) {
        JsonObject fields(item);
        ReferenceImage& image = asset.references.emplace_back(pathOfStoredLink(folder, fields.require("image").text()));
        if (const auto across = fields.take("across")) {
            image.axis = static_cast<int>(across->choice(spelling::words("x", "y", "z")));
        }
        image.centre = readTriple(fields.take("position"), 0);
        if (const auto height = fields.take("height")) {
            image.height = height->number(0, limits::blockCoordinate);
        }
        if (const auto opacity = fields.take("opacity")) {
            image.opacity = opacity->number(0, 1);
        }
        image.unknown = fields.rest();
    }
}

void readGround(JsonObject& owner, const AssetNames& names, Level& level) {
    const auto value = owner.takeIf("groundBlocks", &JsonValue::isObject);
    if (!value) {
        return;
    }
    JsonObject fields(*value);
    Ground& ground = level.ground.emplace();
    for (const JsonValue& item : fields.list("strata")) {
        const std::vector<JsonValue> parts = item.items(2);
        ground.strata.push_back({parts[0].isNull() ? AssetId::None : names.find(AssetKind::Definition, parts[0]),
                                 parts[1].integer(1, Ground::deepestStratum)});
    }
    fields.read("surface", ground.surface, spelling::terrainSurfaces);
    ground.water = names.find(AssetKind::Definition, fields.take("water"));
    for (const JsonValue& other : fields.list("others")) {
        ground.others.push_back(names.find(AssetKind::Definition, other));
    }
    ground.unknown = fields.rest();
}

void readVoxChunks(JsonObject& owner, Level& level) {
    for (const JsonValue& item : owner.list("voxChunks")) {
        const std::vector<JsonValue> parts = item.items(2);
        VoxChunk chunk{parts[0].hexBytes(), parts[1].hexBytes()};
        if (chunk.id.size() != 4) {
            parts[0].refuse("a chunk's id has four bytes");
        }
        level.voxChunks.toChange().push_back(std::move(chunk));
    }
}

} // namespace vx
