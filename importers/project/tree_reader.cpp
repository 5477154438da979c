#include "importers/project/tree_reader.h"

#include "core/base/limits.h"
#include "core/edit/tree_edits.h"
#include "core/model/spelling.h"
#include "importers/project/marking_reader.h"

#include <unordered_map>

namespace vx {
namespace {

glm::dvec4 readRotation(const JsonValue& value) {
    const std::vector<JsonValue> items = value.items(4);
    const auto part = [&](int index) { return items[index].number(-1e6, 1e6); };
    const glm::dvec4 parts{part(0), part(1), part(2), part(3)};
    if (glm::length(parts) < 1e-6) {
        value.refuse("a rotation cannot be all zeros; no rotation is [0, 0, 0, 1]");
    }
    return parts;
}

std::vector<JsonValue> listIn(JsonObject& fields, std::string_view name) {
    const auto value = fields.takeIf(name, &JsonValue::isList);
    return value ? value->items() : std::vector<JsonValue>();
}

std::string textIn(JsonObject& fields, std::string_view name) {
    const auto value = fields.takeIf(name, &JsonValue::isString);
    return value ? value->text() : std::string();
}

class TreeReader {
public:
    TreeReader(const Project& project, const AssetNames& names, GridAsset& asset)
        : project_(project), names_(names), asset_(asset) {}

    void read(JsonObject& fields) {
        for (const JsonValue& item : listIn(fields, "namedLayers")) {
            readLayer(item);
        }
        // An exported level has its parts a second time, as a flat list for games.
        const std::vector<JsonValue> flat = fields.list("instances");
        const auto tree = fields.takeIf("instanceTree", &JsonValue::isList);
        readSiblings(tree ? tree->items() : flat, 0);
        for (const Instance& instance : instances_) {
            if (!instance.key.empty()) {
                ++keys_[instance.key];
            }
        }
        for (const JsonValue& item : listIn(fields, "animations")) {
            readAnimation(item);
        }
        if (!instances_.empty()) {
            asset_.instances = std::move(instances_);
        }
    }

    void readFlat(JsonObject& fields) {
        readSiblings(fields.list("instances"), 0);
        asset_.instances = std::move(instances_);
    }

private:
    void readLayer(const JsonValue& value) {
        JsonObject fields(value);
        const JsonValue name = fields.require("name");
        if (name.text().empty() || !layers_.insert(name.text()).second) {
            name.refuse("a layer needs a name of its own");
        }
        NamedLayer& layer = asset_.layers.emplace_back(name.text());
        fields.read("hidden", layer.hidden);
        fields.read("locked", layer.locked);
        fields.read("voxIndex", layer.voxIndex, 0, std::numeric_limits<int>::max());
        layer.vox = readVoxPairs(fields.take("voxAttributes"));
        layer.unknown = fields.rest();
    }

    void readSiblings(const std::vector<JsonValue>& items, int depth) {
        std::vector<std::pair<std::size_t, std::string>> groups;
        bool grouped = false;
        for (const JsonValue& item : items) {
            if (depth >= limits::treeDepth) {
                item.refuse(say("the tree is deeper than the limit of %1", limits::treeDepth));
            }
            JsonObject fields(item);
            fields.read("group", groups.emplace_back(instances_.size(), "").second);
            grouped = grouped || !groups.back().second.empty();
            const std::vector<JsonValue> children = listIn(fields, "children");
            instances_.push_back(readInstance(fields, depth));
            readSiblings(children, depth + 1);
        }
        if (grouped) {
            gatherGroups(groups, depth);
        }
    }

    /// Each group takes the place of its first member. `siblings` has where each starts, and its group's name.
    void gatherGroups(const std::vector<std::pair<std::size_t, std::string>>& siblings, int depth) {
        std::unordered_map<std::string_view, std::vector<std::size_t>> members;
        for (std::size_t index = 0; index < siblings.size(); ++index) {
            members[siblings[index].second].push_back(index);
        }
        std::vector<Instance> gathered;
        const auto take = [&](std::size_t index, int deeper) {
            const std::size_t end = index + 1 < siblings.size() ? siblings[index + 1].first : instances_.size();
            for (std::size_t place = siblings[index].first; place < end; ++place) {
                gathered.emplace_back(std::move(instances_[place])).depth += deeper;
            }
        };
        for (std::size_t index = 0; index < siblings.size(); ++index) {
            const std::string& name = siblings[index].second;
            if (name.empty()) {
                take(index, 0);
                continue;
            }
            const std::vector<std::size_t> own = std::exchange(members[name], {});
            if (own.empty()) {
                continue;
            }
            std::vector<glm::dvec3> positions;
            std::ranges::transform(own, std::back_inserter(positions),
                                   [&](std::size_t member) { return instances_[siblings[member].first].position; });
            // A track gives a position in the parent, so a group with a member that may have one stays at the origin.
            const bool keyed = std::ranges::any_of(
                own, [&](std::size_t member) { return !instances_[siblings[member].first].key.empty(); });
            Instance& group = gathered.emplace_back(keyed ? Instance{} : groupAround(positions, 1));
            group.id = project_.newId();
            group.name = name;
            group.depth = depth;
            for (const glm::dvec3 middle = group.position; const std::size_t member : own) {
                glm::dvec3& position = instances_[siblings[member].first].position;
                position = middle != glm::dvec3(0) ? Pose{position - middle}.tidied().position : position;
                take(member, 1);
            }
        }
        instances_.resize(siblings.front().first);
        std::ranges::move(gathered, std::back_inserter(instances_));
    }

    Instance readInstance(JsonObject& fields, int depth) {
        Instance instance{.id = project_.newId(),
                          .depth = depth,
                          .key = textIn(fields, "id"),
                          .layer = textIn(fields, "onLayer"),
                          .plays = textIn(fields, "plays")};
        fields.read("name", instance.name);
        instance.object = names_.find(AssetKind::Object, fields.take("object"));
        instance.position = readTriple(fields.take("position"), 0);
        instance.scale = readTriple(fields.take("scale"), 1);
        if (const auto rotation = fields.take("rotation")) {
            instance.set(Channel::Rotation, {.value = readRotation(*rotation)});
        }
        fields.read("hidden", instance.hidden);
        fields.read("locked", instance.locked);
        if (!instance.layer.empty() && layers_.insert(instance.layer).second) {
            asset_.layers.push_back({instance.layer});
        }
        if (const auto attributes = fields.take("voxAttributes")) {
            instance.vox = readVoxPairs(attributes);
        }
        instance.marking = readMarking(fields);
        instance.properties = readProperties(fields);
        instance.unknown = fields.rest();
        return instance;
    }

    Keyframe readKey(const JsonValue& value, Channel channel, Easing easing) const {
        const std::vector<JsonValue> items = value.items();
        if (items.size() != 2 && items.size() != 3) {
            value.refuse("a key is [seconds, value], perhaps with an interpolation after them");
        }
        Keyframe key{.time = items[0].number(0, limits::animationLength),
                     .easing = items.size() == 3 ? static_cast<Easing>(items[2].choice(spelling::easings)) : easing};
        if (channel == Channel::Object) {
            key.object = items[1].isNull() ? AssetId::None : names_.find(AssetKind::Object, items[1]);
            key.easing = Easing::Step;
        } else {
            key.value = channel == Channel::Rotation ? readRotation(items[1]) : glm::dvec4(readTriple(items[1], 0), 0);
        }
        return key;
    }

    Track readTrack(const JsonValue& value) const {
        JsonObject fields(value);
        const JsonValue node = fields.require("node");
        Track track{node.text(), static_cast<Channel>(fields.require("property").choice(spelling::channels))};
        if (const auto found = keys_.find(track.node); found == keys_.end() || found->second > 1) {
            node.refuse(say(found == keys_.end() ? "no instance has the id %1" : "several instances have the id %1",
                            inQuotes(track.node)));
        }
        Easing easing = Easing::Linear;
        fields.read("interpolation", easing, spelling::easings);
        for (const JsonValue& item : fields.list("keys")) {
            const Keyframe key = readKey(item, track.channel, easing);
            if (!track.keys.empty() && key.time <= track.keys.back().time) {
                item.refuse("each key must come later than the one before");
            }
            track.keys.push_back(key);
        }
        track.unknown = fields.rest();
        return track;
    }

    void readAnimation(const JsonValue& value) {
        JsonObject fields(value);
        const JsonValue name = fields.require("name");
        if (name.text().empty() || !animations_.insert(name.text()).second) {
            name.refuse("an animation needs a name of its own");
        }
        Animation animation{name.text()};
        fields.read("length", animation.length, 0, limits::animationLength);
        std::set<std::pair<std::string, Channel>> tracked;
        for (const JsonValue& item : fields.list("tracks")) {
            Track track = readTrack(item);
            if (!tracked.emplace(track.node, track.channel).second) {
                item.refuse(say("another track already sets this property of %1", inQuotes(track.node)));
            }
            if (!track.keys.empty()) {
                animation.tracks.push_back(std::move(track));
            }
        }
        animation.unknown = fields.rest();
        asset_.animations.toChange().push_back(std::move(animation));
    }

    const Project& project_;
    const AssetNames& names_;
    GridAsset& asset_;
    std::vector<Instance> instances_;
    std::map<std::string, int> keys_;
    std::set<std::string> layers_;
    std::set<std::string> animations_;
};

} // namespace

glm::dvec3 readTriple(const std::optional<JsonValue>& value, double absent) {
    if (!value) {
        return glm::dvec3(absent);
    }
    constexpr double reach = limits::blockCoordinate;
    const std::vector<JsonValue> items = value->items(3);
    return {items[0].number(-reach, reach), items[1].number(-reach, reach), items[2].number(-reach, reach)};
}

Fields readProperties(JsonObject& fields) {
    const auto properties = fields.take("properties");
    return properties ? JsonObject(*properties).rest() : Fields{};
}

VoxPairs readVoxPairs(const std::optional<JsonValue>& value) {
    VoxPairs pairs;
    if (value) {
        JsonObject fields(*value);
        for (const Field& field : fields.rest()) {
            pairs.emplace_back(field.name, fields.require(field.name).text());
        }
    }
    return pairs;
}

void readTree(JsonObject& fields, const Project& project, const AssetNames& names, GridAsset& asset) {
    TreeReader(project, names, asset).read(fields);
}

void readFlatInstances(JsonObject& fields, const Project& project, const AssetNames& names, GridAsset& asset) {
    TreeReader(project, names, asset).readFlat(fields);
}

} // namespace vx
