#include "exporters/project/layers_writer.h"

#include "exporters/project/grid_regions.h"

namespace vx {
namespace {

void writeLayer(JsonWriter& json, const MaterialLayer& layer, const ReferenceWriter& reference) {
    reference("profile", layer.profile);
    json.fieldUnless("tiling", layer.tiling, 1);
    if (!layer.parameters.empty()) {
        json.key("parameters").object(JsonWriter::OneLine, [&] {
            for (const auto& [name, value] : layer.parameters) {
                json.field(name, value);
            }
        });
    }
    if (layer.rule) {
        json.key("rule").object(JsonWriter::OneLine, [&] {
            for (const LayerRuleNumber& number : layerRuleNumbers) {
                json.fieldUnless(number.name, *layer.rule.*number.member, LayerRule{}.*number.member);
            }
            json.fields(layer.rule->unknown);
        });
    }
    json.fields(layer.unknown);
}

std::vector<std::int64_t> weightRuns(const WeightMap& map) {
    std::vector<std::int64_t> runs;
    for (const int weight : map) {
        appendRun(runs, 1, weight);
    }
    return runs;
}

void writeWeightTile(JsonWriter& json, const Project& project, const Level& level, const WeightTileKey& key,
                     const WeightTile& tile, const ReferenceWriter& reference) {
    const auto writePlace = [&] {
        reference("material", key.material);
        json.key("chunk").value({key.x, key.z});
        json.fieldUnless("y", key.y, WeightTileKey::fromAbove);
    };
    if (tile.empty() && key.y != WeightTileKey::fromAbove) {
        json.object(JsonWriter::OneLine, writePlace);
    }
    const Profile* material = project.profiles.find(key.material);
    for (const auto& layer : tile) {
        json.object(JsonWriter::OneLine, [&] {
            writePlace();
            json.field("layer", layer.first);
            if (material != nullptr && material->layering && layer.first < std::ssize(material->layering->layers)) {
                reference("layerProfile", material->layering->layers[layer.first].profile);
            }
            json.key("runs").integers(weightRuns(layer.second));
            if (const auto unknown = level.unknownInWeights.find({key, layer.first});
                unknown != level.unknownInWeights.end()) {
                json.fields(unknown->second);
            }
        });
    }
}

} // namespace

void writeLayering(JsonWriter& json, const Layering& layering, const ReferenceWriter& reference) {
    json.key("layers").list(JsonWriter::Lines, layering.layers, [&](const MaterialLayer& layer) {
        json.object(JsonWriter::OneLine, [&] { writeLayer(json, layer, reference); });
    });
    if (layering.detail != AssetId::None || !layering.unknownInDetail.empty()) {
        json.key("detail").object(JsonWriter::OneLine, [&] {
            reference("profile", layering.detail);
            json.field("tiling", layering.detailTiling);
            json.field("strength", layering.detailStrength);
            json.fields(layering.unknownInDetail);
        });
    }
}

void writeWeights(JsonWriter& json, const Project& project, const Level& level, const ReferenceWriter& reference) {
    // Slices have a list of their own, so that a game which knows only the maps from above reads those as before.
    for (const bool slices : {false, true}) {
        auto tiles = *level.weights | std::views::filter([slices](const auto& tile) {
            return (tile.first.y != WeightTileKey::fromAbove) == slices;
        });
        if (!tiles.empty()) {
            json.key(slices ? "weightSlices" : "weights").list(JsonWriter::Framed, tiles, [&](const auto& tile) {
                writeWeightTile(json, project, level, tile.first, *tile.second, reference);
            });
        }
    }
}

} // namespace vx
