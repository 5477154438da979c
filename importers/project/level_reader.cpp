#include "importers/project/level_reader.h"

#include "core/base/limits.h"
#include "core/base/path_text.h"
#include "core/edit/planting.h"
#include "core/edit/tree_edits.h"
#include "core/voxel/grid_builder.h"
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

void replant(JsonObject& owner, const Project& project, const AssetNames& names, const std::set<AssetId>& objects,
             Level& level) {
    if (objects.empty()) {
        return;
    }
    // The tree, where there is one, has no plants.
    GridAsset flat;
    readFlatInstances(owner, project, names, flat);
    GridBuilder grid(level.grid);
    std::set<std::array<double, 3>> planted;
    for (const Instance& instance : *flat.instances) {
        const Object* object = objects.contains(instance.object) ? project.objects.find(instance.object) : nullptr;
        if (const auto plant = object != nullptr
                                   ? asLoweredPlant(project, object->grid, instance.transform(object->pivot))
                                   : std::nullopt;
            plant && grid.blockAt(plant->position) == nullptr) {
            grid.set(plant->position, plant->block);
            planted.insert({instance.position.x, instance.position.y, instance.position.z});
        }
    }
    level.grid = grid.build();
    InstanceIds gone;
    for (const Instance& each : *level.instances) {
        if (objects.contains(each.object) && planted.contains({each.position.x, each.position.y, each.position.z})) {
            gone.insert(each.id);
        }
    }
    removeBranches(level, gone);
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
