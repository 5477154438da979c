#include "importers/project/layers_reader.h"

#include "core/base/limits.h"
#include "core/base/message.h"
#include "importers/project/region_reader.h"

namespace vx {
namespace {

MaterialLayer readLayer(const JsonValue& value, const AssetNames& names) {
    JsonObject fields(value);
    MaterialLayer layer{names.find(AssetKind::Profile, fields.take("profile"))};
    fields.read("tiling", layer.tiling, Layering::leastTiling, Layering::mostTiling);
    if (const auto given = fields.take("parameters")) {
        JsonObject parameters(*given);
        for (const Field& field : parameters.rest()) {
            parameters.read(field.name, layer.parameters[field.name], -1e30, 1e30);
        }
    }
    if (const auto given = fields.take("rule")) {
        JsonObject numbers(*given);
        LayerRule& rule = layer.rule.emplace();
        for (const LayerRuleNumber& number : layerRuleNumbers) {
            numbers.read(number.name, rule.*number.member, number.low, number.high);
        }
        rule.unknown = numbers.rest();
    }
    layer.unknown = fields.rest();
    return layer;
}

WeightMap readWeightMap(const JsonValue& runs) {
    WeightMap map{};
    const std::vector<std::int64_t> numbers = readRuns(runs, map.size(), "weight");
    std::uint8_t* next = map.data();
    for (std::size_t run = 0; run < numbers.size(); run += 2) {
        if (numbers[run + 1] < 0 || numbers[run + 1] > 255) {
            runs.items()[run + 1].refuse("a weight must be from 0 to 255");
        }
        next = std::fill_n(next, numbers[run], static_cast<std::uint8_t>(numbers[run + 1]));
    }
    return map;
}

} // namespace

Layering readLayering(const JsonValue& layers, const std::optional<JsonValue>& detail, const AssetNames& names) {
    const std::vector<JsonValue> items = layers.items();
    if (items.empty() || items.size() > Layering::mostLayers) {
        layers.refuse(say("a layered material needs from 1 to %1 layers", Layering::mostLayers));
    }
    Layering layering;
    layering.layers.clear();
    for (const JsonValue& item : items) {
        layering.layers.push_back(readLayer(item, names));
    }
    if (detail) {
        JsonObject fields(*detail);
        layering.detail = names.find(AssetKind::Profile, fields.take("profile"));
        fields.read("tiling", layering.detailTiling, Layering::leastTiling, Layering::mostTiling);
        fields.read("strength", layering.detailStrength, 0, 1);
        layering.unknownInDetail = fields.rest();
    }
    return layering;
}

void readWeights(JsonObject& owner, const Project& project, const AssetNames& names, Level& level) {
    constexpr int reach = 2 * limits::blockCoordinate / chunkSide;
    std::map<WeightTileKey, WeightTile> tiles;
    std::vector<JsonValue> items = owner.list("weights");
    const std::size_t firstSlice = items.size();
    if (const auto slices = owner.takeIf("weightSlices", &JsonValue::isList)) {
        std::ranges::copy(slices->items(), std::back_inserter(items));
    }
    for (const JsonValue& item : items) {
        JsonObject fields(item);
        const JsonValue name = fields.require("material");
        const Profile& material = *project.profiles.find(names.find(AssetKind::Profile, name));
        if (!material.layering) {
            name.refuse(say("%1 has no layers", inQuotes(material.name)));
        }
        const std::vector<JsonValue> column = fields.require("chunk").items(2);
        WeightTileKey key{material.id, column[0].integer(-reach, reach), column[1].integer(-reach, reach)};
        if (&item >= items.data() + firstSlice) {
            constexpr int highest = 2 * weightsPerBlock * limits::blockCoordinate;
            key.y = fields.require("y").integer(-highest, highest);
            // A slice that is all layer 0 still differs from the map above.
            if (tiles.try_emplace(key); !fields.take("layer")) {
                continue;
            }
        }
        const JsonValue given = fields.require("layer");
        int layer = given.integer(1, Layering::mostLayers);
        // After a merge, the layers may be in another order than when this was painted.
        if (const auto shows = fields.takeIf("layerProfile", &JsonValue::isString)) {
            const auto& layers = material.layering->layers;
            const auto fits = [profile = names.find(AssetKind::Profile, shows)](const auto& each) {
                return each.profile == profile;
            };
            if (layer >= std::ssize(layers) || !fits(layers[layer])) {
                if (std::ranges::count_if(layers, fits) != 1 || fits(layers[0])) {
                    shows->refuse(say("%1 has no layer %2 that shows %3", inQuotes(material.name), layer,
                                      inQuotes(shows->text())));
                }
                layer = static_cast<int>(std::ranges::find_if(layers, fits) - layers.begin());
            }
        }
        if (layer >= std::ssize(material.layering->layers)) {
            given.refuse(say("%1 has no layer %2; they count from 0", inQuotes(material.name), layer));
        }
        if (const WeightMap map = readWeightMap(fields.require("runs"));
            map != WeightMap{} && !tiles[key].try_emplace(layer, map).second) {
            given.refuse("this layer already has weights in this chunk");
        }
        if (Fields unknown = fields.rest(); !unknown.empty()) {
            level.unknownInWeights[{key, layer}] = std::move(unknown);
        }
    }
    level.weights = WeightTiles(tiles.begin(), tiles.end());
}

} // namespace vx
