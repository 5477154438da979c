#include "core/edit/tree_edits.h"

#include <unordered_set>

namespace vx {
namespace {

template <class Change>
void changeTracksOf(GridAsset& asset, const std::string& node, const Change& change) {
    if (node.empty()) {
        return;
    }
    for (Animation& animation : asset.animations.toChange()) {
        for (Track& track : animation.tracks) {
            if (track.node == node) {
                change(track);
            }
        }
    }
}

/// `change` leads from the coordinates of the old parent to those of the new one.
void moveToOtherParent(GridAsset& asset, Instance& instance, const glm::dmat4& change) {
    const bool onlyMoves = glm::dmat3(change) == glm::dmat3(1);
    // Each track is carried over by itself, so a mirror must land on the same axis in all of them.
    const glm::dvec3 mirror(glm::determinant(change) < 0 ? -1 : 1, 1, 1);
    const auto move = [&](Instance& moved) {
        if (onlyMoves) {
            moved.position = Pose{moved.position + glm::dvec3(change[3])}.tidied().position;
        } else {
            moved.setPose(Pose::of(change * moved.pose().matrix(), moved.scale * mirror).tidied());
        }
    };
    changeTracksOf(asset, instance.key, [&](Track& track) {
        for (Keyframe& key : track.keys) {
            Instance keyed = instance;
            keyed.set(track.channel, key);
            move(keyed);
            key.value = keyed.valueOf(track.channel).value;
        }
    });
    move(instance);
}

/// Keeps the instances that are not `gone`, less the groups that have lost every child.
void keepRemaining(GridAsset& asset, const InstanceTree& tree, std::vector<Instance> instances,
                   std::vector<bool> gone) {
    std::vector<bool> hasChild(tree.size());
    for (int place = tree.size() - 1; place >= 0; --place) {
        gone[place] =
            gone[place] || (tree.hasChildren(place) && instances[place].object == AssetId::None && !hasChild[place]);
        if (!gone[place] && tree.parentOf(place) >= 0) {
            hasChild[tree.parentOf(place)] = true;
        }
    }
    std::erase_if(instances, [&](const Instance& instance) { return gone[&instance - instances.data()]; });
    asset.instances = std::move(instances);
    dropLooseTracks(asset);
}

} // namespace

void removeBranches(GridAsset& asset, const InstanceIds& ids) {
    const InstanceTree tree(&asset);
    std::vector<bool> gone(tree.size());
    for (const int place : tree.outermostOf(ids)) {
        std::fill(gone.begin() + place, gone.begin() + tree.endOf(place), true);
    }
    keepRemaining(asset, tree, *asset.instances, std::move(gone));
}

void dissolve(GridAsset& asset, const InstanceIds& ids) {
    const InstanceTree tree(&asset);
    std::vector<Instance> instances = *asset.instances;
    std::vector<Instance> kept;
    for (int place = 0; place < tree.size(); ++place) {
        Instance& instance = instances[place];
        if (const int parent = tree.parentOf(place); parent >= 0) {
            const Instance& above = instances[parent];
            instance.depth = above.depth + 1;
            if (ids.contains(above.id)) {
                moveToOtherParent(asset, instance, above.pose().matrix());
                instance.depth = above.depth;
                instance.hidden = instance.hidden || above.hidden;
                instance.layer = instance.layer.empty() ? above.layer : instance.layer;
            }
        }
        if (!ids.contains(instance.id)) {
            kept.push_back(instance);
        }
    }
    InstanceIds emptied;
    for (std::size_t place = 0, old = 0; place < kept.size(); ++place) {
        while (instances[old].id != kept[place].id) {
            ++old;
        }
        if (tree.isGroup(static_cast<int>(old)) &&
            (place + 1 == kept.size() || kept[place + 1].depth <= kept[place].depth)) {
            emptied.insert(kept[place].id);
        }
    }
    asset.instances = std::move(kept);
    removeBranches(asset, emptied);
}

void removeObjectFrom(GridAsset& asset, AssetId object) {
    bool used = false;
    forEachPlacedObject(asset, [&](AssetId placed) { used = used || placed == object; });
    if (!used) {
        return;
    }
    for (Animation& animation : asset.animations.toChange()) {
        for (Track& track : animation.tracks) {
            std::erase_if(track.keys, [&](const Keyframe& key) { return key.object == object; });
        }
    }
    const InstanceTree tree(&asset);
    std::vector<Instance> instances = *asset.instances;
    std::vector<bool> gone(tree.size());
    for (int place = 0; place < tree.size(); ++place) {
        if (Instance& instance = instances[place]; instance.object == object) {
            instance.object = AssetId::None;
            changeTracksOf(asset, instance.key, [&](const Track& track) { // Another of its frames takes over.
                instance.object =
                    instance.object == AssetId::None && !track.keys.empty() ? track.keys[0].object : instance.object;
            });
            gone[place] = instance.object == AssetId::None && !tree.hasChildren(place);
        }
    }
    keepRemaining(asset, tree, std::move(instances), std::move(gone));
}

bool dropLooseTracks(GridAsset& asset) {
    if (asset.animations->empty()) {
        return false;
    }
    std::unordered_set<std::string_view> keys;
    for (const Instance& instance : *asset.instances) {
        keys.insert(instance.key);
    }
    const auto isLoose = [&](const Track& track) {
        return track.keys.empty() || track.node.empty() || !keys.contains(track.node);
    };
    const bool any = std::ranges::any_of(
        *asset.animations, [&](const Animation& each) { return std::ranges::any_of(each.tracks, isLoose); });
    for (std::size_t index = 0; any && index < asset.animations->size(); ++index) {
        std::erase_if(asset.animations.toChange()[index].tracks, isLoose);
    }
    return any;
}

bool reparent(GridAsset& asset, const InstanceIds& ids, AssetId parent, AssetId before) {
    const InstanceTree tree(&asset);
    const int target = parent != AssetId::None ? tree.find(parent) : -1;
    for (int above = target; above >= 0; above = tree.parentOf(above)) {
        if (ids.contains(tree[above].id)) {
            return false;
        }
    }
    const glm::dmat4 targetFrame = tree.frameOf(target);
    if (glm::determinant(targetFrame) == 0) {
        return false;
    }
    std::vector<Instance> moved;
    std::vector<bool> leaves(tree.size());
    InstanceIds formerParents;
    for (const int top : tree.outermostOf(ids)) {
        const std::size_t first = moved.size();
        for (int place = top, end = tree.endOf(top); place < end; ++place) {
            leaves[place] = true;
            moved.emplace_back(tree[place]).depth += (target >= 0 ? tree[target].depth + 1 : 0) - tree[top].depth;
        }
        if (const int old = tree.parentOf(top); old != target) {
            moveToOtherParent(asset, moved[first], glm::inverse(targetFrame) * tree.frameOf(old));
            formerParents.insert(old >= 0 ? tree[old].id : AssetId::None);
        }
    }
    const int sibling = before != AssetId::None ? tree.find(before) : -1;
    const int at = sibling >= 0 && tree.parentOf(sibling) == target ? sibling : tree.endOf(target);
    std::vector<Instance> instances;
    instances.reserve(tree.size());
    for (int place = 0; place <= tree.size(); ++place) {
        if (place == at) {
            instances.insert(instances.end(), moved.begin(), moved.end());
        }
        if (place < tree.size() && !leaves[place]) {
            instances.push_back(tree[place]);
        }
    }
    asset.instances = std::move(instances);

    const InstanceTree now(&asset);
    InstanceIds emptied;
    for (const int place : now.placesOf(formerParents)) {
        if (now.isMarker(place)) {
            emptied.insert(now[place].id);
        }
    }
    if (!emptied.empty()) {
        removeBranches(asset, emptied);
    }
    return true;
}

Instance groupAround(std::span<const glm::dvec3> positions, double step) {
    glm::dvec3 low = positions.front();
    glm::dvec3 high = low;
    for (const glm::dvec3& position : positions) {
        low = glm::min(low, position);
        high = glm::max(high, position);
    }
    high.y = low.y;
    return {.position = glm::round((low + high) / (2 * step)) * step + 0.0};
}

const std::string& keyFor(GridAsset& asset, int place) {
    const std::string own = (*asset.instances)[place].key;
    if (own.empty() || std::ranges::count(*asset.instances, own, &Instance::key) > 1) {
        UniqueNames keys;
        for (const Instance& other : *asset.instances) {
            keys.reserve(other.key);
        }
        Instance& instance = asset.instances.toChange()[place];
        instance.key = keys.claim(instance.name.empty() ? "part" : instance.name);
        // An "id" of the user's own that is no text.
        if (const auto old = std::ranges::find(instance.unknown, "id", &Field::name); old != instance.unknown.end()) {
            old->name = "formerId";
        }
    }
    return (*asset.instances)[place].key;
}

void shareAmongFrames(const GridAsset& asset, PivotShifts& shifts) {
    std::map<std::string_view, std::vector<AssetId>> frames;
    for (const Animation& animation : *asset.animations) {
        for (const Track& track : animation.tracks) {
            if (track.channel == Channel::Object) {
                std::ranges::transform(track.keys, std::back_inserter(frames[track.node]), &Keyframe::object);
            }
        }
    }
    for (std::size_t place = 0; !frames.empty() && place < asset.instances->size(); ++place) {
        const Instance& instance = (*asset.instances)[place];
        if (const auto own = frames.find(instance.key); own != frames.end()) {
            own->second.insert(own->second.begin(), instance.object);
        }
    }
    for (auto& [node, objects] : frames) {
        std::erase(objects, AssetId::None);
        const auto leader = std::ranges::find_if(objects, [&](AssetId object) { return shifts.contains(object); });
        for (std::size_t index = 0; leader != objects.end() && index < objects.size(); ++index) {
            shifts[objects[index]] = shifts[*leader];
        }
    }
}

void followPivots(GridAsset& asset, const PivotShifts& shifts) {
    const InstanceTree tree(&asset);
    const auto shiftOf = [&](int place) {
        const auto found = place >= 0 ? shifts.find(tree[place].object) : shifts.end();
        return found != shifts.end() ? found->second : glm::dvec3(0);
    };
    for (int place = 0; place < tree.size(); ++place) {
        const glm::dvec3 own = shiftOf(place);
        const glm::dvec3 above = shiftOf(tree.parentOf(place));
        if (own == glm::dvec3(0) && above == glm::dvec3(0)) {
            continue;
        }
        const glm::dvec3 by = glm::dmat3(tree[place].pose().matrix()) * own - above;
        asset.instances.toChange()[place].position += by;
        changeTracksOf(asset, tree[place].key, [&](Track& track) {
            for (Keyframe& key : track.keys) {
                key.value += glm::dvec4(track.channel == Channel::Position ? by : glm::dvec3(0), 0);
            }
        });
    }
}

} // namespace vx
