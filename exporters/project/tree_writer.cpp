#include "exporters/project/tree_writer.h"

#include "core/base/limits.h"
#include "core/model/spelling.h"
#include "exporters/project/choices_writer.h"
#include "exporters/project/marking_writer.h"

namespace vx {
namespace {

glm::dvec3 withinReach(glm::dvec3 value) {
    constexpr double reach = limits::blockCoordinate;
    return glm::clamp(value, -reach, reach);
}

class TreeWriter {
public:
    TreeWriter(JsonWriter& json, const std::map<AssetId, std::string>& names) : json_(json), names_(names) {}

    void writeLayer(const NamedLayer& layer) {
        json_.object(JsonWriter::OneLine, [&] {
            json_.field("name", layer.name);
            json_.fieldUnless("hidden", layer.hidden);
            json_.fieldUnless("locked", layer.locked);
            json_.fieldUnless("voxIndex", layer.voxIndex, -1);
            writeVoxPairs(json_, "voxAttributes", *layer.vox);
            json_.fields(layer.unknown);
        });
    }

    void writeInstance(const Instance& instance) {
        json_.fieldUnless("id", instance.key);
        json_.fieldUnless("name", instance.name);
        if (const auto name = names_.find(instance.object); name != names_.end()) {
            json_.field("object", name->second);
        }
        writeTriple(json_, "position", instance.position);
        if (const glm::dquat turn = instance.rotation; turn != Pose{}.rotation) {
            json_.key("rotation").value({turn.x, turn.y, turn.z, turn.w});
        }
        if (instance.scale != Pose{}.scale) {
            writeTriple(json_, "scale", instance.scale);
        }
        json_.fieldUnless("hidden", instance.hidden);
        json_.fieldUnless("locked", instance.locked);
        json_.fieldUnless("onLayer", instance.layer);
        json_.fieldUnless("plays", instance.plays);
        writeMarking(json_, *instance.marking);
        writeVoxPairs(json_, "voxAttributes", *instance.vox);
        writeProperties(json_, instance.properties);
        json_.fields(instance.unknown);
    }

    void writeChildren(std::string_view field, const InstanceTree& tree, int parent) {
        json_.key(field).list(JsonWriter::Framed, tree.childrenOf(parent), [&](int place) {
            json_.object(JsonWriter::OneLine, [&] {
                const bool hasChildren = tree.hasChildren(place);
                const auto clash = std::ranges::find(tree[place].unknown, "children", &Field::name);
                if (hasChildren && clash != tree[place].unknown.end()) { // Not a list, and so the user's own.
                    Instance renamed = tree[place];
                    renamed.unknown[clash - tree[place].unknown.begin()].name += "InVersion1";
                    writeInstance(renamed);
                } else {
                    writeInstance(tree[place]);
                }
                if (hasChildren) {
                    writeChildren("children", tree, place);
                }
            });
        });
    }

    void writeAnimation(const Animation& animation) {
        json_.object(JsonWriter::OneLine, [&] {
            json_.field("name", animation.name);
            json_.fieldUnless("length", animation.length);
            json_.fields(animation.unknown);
            json_.key("tracks").list(JsonWriter::Framed, animation.tracks, [&](const Track& track) {
                json_.object(JsonWriter::OneLine, [&] { writeTrack(track); });
            });
        });
    }

private:
    void writeValue(const Keyframe& key, Channel channel) {
        const glm::dvec3 triple = withinReach(key.value);
        if (channel == Channel::Object) {
            const auto name = names_.find(key.object);
            name != names_.end() ? json_.value(name->second) : json_.raw("null");
        } else if (channel == Channel::Rotation) {
            json_.value({key.value.x, key.value.y, key.value.z, key.value.w});
        } else {
            json_.value({triple.x, triple.y, triple.z});
        }
    }

    void writeTrack(const Track& track) {
        json_.field("node", track.node);
        json_.field("property", spelling::channels[static_cast<int>(track.channel)]);
        const Easing usual = track.keys.front().easing;
        if (track.channel != Channel::Object) {
            writeChoice(json_, "interpolation", usual, spelling::easings);
        }
        json_.key("keys").list(JsonWriter::OneLine, track.keys, [&](const Keyframe& key) {
            json_.list(JsonWriter::OneLine, std::array{key.time}, [&](double time) {
                json_.value(time);
                writeValue(key, track.channel);
                if (key.easing != usual && track.channel != Channel::Object) {
                    json_.value(spelling::easings[static_cast<int>(key.easing)]);
                }
            });
        });
        json_.fields(track.unknown);
    }

    JsonWriter& json_;
    const std::map<AssetId, std::string>& names_;
};

} // namespace

void writeTriple(JsonWriter& json, std::string_view field, glm::dvec3 value) {
    value = withinReach(value);
    json.key(field).value({value.x, value.y, value.z});
}

void writeProperties(JsonWriter& json, const Fields& properties) {
    if (!properties.empty()) {
        json.key("properties").object(JsonWriter::OneLine, [&] { json.fields(properties); });
    }
}

void writeVoxPairs(JsonWriter& json, std::string_view field, const VoxPairs& pairs) {
    if (!pairs.empty()) {
        json.key(field).object(JsonWriter::OneLine, [&] {
            for (const auto& [key, value] : pairs) {
                json.field(key, value);
            }
        });
    }
}

void writeTree(JsonWriter& json, const GridAsset& asset, const std::map<AssetId, std::string>& names,
               const FlatLevel* flat) {
    TreeWriter writer(json, names);
    if (!asset.layers.empty()) {
        json.key("namedLayers").list(JsonWriter::Framed, asset.layers, [&](const NamedLayer& layer) {
            writer.writeLayer(layer);
        });
    }
    if (flat != nullptr) {
        json.key("instances").list(JsonWriter::Lines, flat->entries, [&](const FlatLevel::Entry& entry) {
            json.object(JsonWriter::OneLine, [&] {
                writer.writeInstance(entry.instance);
                json.fieldUnless("group", entry.group);
            });
        });
    }
    if (flat != nullptr ? !flat->isWhole : !asset.instances->empty()) {
        writer.writeChildren(flat != nullptr ? "instanceTree" : "instances", InstanceTree(&asset), -1);
    }
    if (!asset.animations->empty()) {
        json.key("animations").list(JsonWriter::Framed, *asset.animations, [&](const Animation& each) {
            writer.writeAnimation(each);
        });
    }
}

} // namespace vx
