#include "core/placement/instances.h"

#include "core/edit/adoption.h"
#include "core/edit/tree_edits.h"
#include "core/model/block_facts.h"
#include "core/model/measure.h"

namespace vx {
namespace {

void editInstanceList(Project& project, AssetId holder, const std::function<void(std::vector<Instance>&)>& change) {
    project.updateGridAsset(holder, [&](GridAsset& edited) { change(edited.instances.toChange()); });
}

Instance freshCopy(const Project& project, Instance instance) {
    instance.id = project.newId();
    instance.key.clear();
    instance.locked = false;
    return instance;
}

/// Gives the asset copies of the objects that others use too, and so on down.
AssetId ownCopyOf(Project& project, AssetId id, std::map<AssetId, int>& uses, UniqueNames& names, bool always) {
    const Object* object = project.objects.find(id);
    if (object == nullptr || (!always && uses[id]-- <= 1)) {
        return id;
    }
    Object copy = *object;
    copy.name = names.claim(object->name);
    copy.source.reset(); // A reimport would undo the very edits that the copy is for.
    std::map<AssetId, AssetId> parts;
    const auto replace = [&](AssetId& part) {
        if (!parts.contains(part)) {
            parts[part] = ownCopyOf(project, part, uses, names, true);
        }
        part = parts[part];
    };
    for (Instance& instance : copy.instances.toChange()) {
        instance.id = project.newId();
        replace(instance.object);
    }
    for (Animation& animation : copy.animations.toChange()) {
        for (Track& track : animation.tracks) {
            std::ranges::for_each(track.keys, replace, &Keyframe::object);
        }
    }
    return project.add(std::move(copy));
}

UniqueNames layerNamesOf(const GridAsset& asset) {
    UniqueNames names;
    for (const NamedLayer& layer : asset.layers) {
        names.reserve(layer.name);
    }
    return names;
}

} // namespace

std::vector<const Instance*> findInstances(const Project& project, AssetId holder, const InstanceIds& ids) {
    std::vector<const Instance*> found;
    if (const GridAsset* asset = project.findGridAsset(holder); asset != nullptr && !ids.empty()) {
        for (const Instance& instance : *asset->instances) {
            if (ids.contains(instance.id)) {
                found.push_back(&instance);
            }
        }
    }
    return found;
}

const std::string& displayName(const Project& project, const Instance& instance) {
    const Object* object = instance.name.empty() ? project.objects.find(instance.object) : nullptr;
    return object != nullptr ? object->name : instance.name;
}

const std::optional<Bounds>& InstanceMeasurer::boundsOf(AssetId object) {
    const auto [known, isNew] = known_.try_emplace(object);
    if (const Box cells = isNew ? cellBounds(project_, sceneOf(project_, object)) : Box{}; !cells.empty()) {
        const double resolution = project_.settings.resolution;
        known->second = {glm::dvec3(cells.low) / resolution, glm::dvec3(cells.high) / resolution};
    }
    return known->second;
}

Bounds InstanceMeasurer::boundsAt(AssetId object, const glm::dmat4& frame) {
    const std::optional<Bounds>& own = boundsOf(object);
    return own ? own->moved(-project_.objects.find(object)->pivot).transformed(frame)
               : Bounds{{-0.25, 0, -0.25}, {0.25, 1, 0.25}}.moved(frame[3]);
}

Bounds InstanceMeasurer::boundsOf(const InstanceTree& tree, int place) {
    std::optional<Bounds> all;
    for (const int end = tree.endOf(place); place < end; ++place) {
        if (!tree.isGroup(place)) {
            const Bounds own = boundsAt(tree[place].object, tree.frameOf(place));
            all = all ? all->united(own) : own;
        }
    }
    return all.value_or(Bounds{});
}

Bounds InstanceMeasurer::boundsOf(const InstanceTree& tree, std::span<const int> places) {
    std::optional<Bounds> all;
    for (const int place : places) {
        const Bounds own = boundsOf(tree, place);
        all = all ? all->united(own) : own;
    }
    return all.value_or(Bounds{});
}

Bounds boundsOfInstances(const Project& project, AssetId holder, const InstanceIds& ids) {
    const InstanceTree tree(project, holder);
    return InstanceMeasurer(project).boundsOf(tree, tree.outermostOf(ids));
}

int groupOf(const InstanceTree& tree, int place) {
    for (int above = place; above >= 0; above = tree.parentOf(above)) {
        place = tree.isGroup(above) ? above : place;
    }
    return place;
}

AssetId addInstance(Project& project, AssetId holder, Instance instance) {
    instance.id = project.newId();
    editInstanceList(project, holder, [&](std::vector<Instance>& instances) { instances.push_back(instance); });
    return instance.id;
}

void changeInstances(Project& project, AssetId holder, const InstanceIds& ids,
                     const std::function<void(Instance&)>& change) {
    editInstanceList(project, holder, [&](std::vector<Instance>& instances) {
        for (Instance& instance : instances) {
            if (ids.contains(instance.id)) {
                change(instance);
            }
        }
    });
}

void moveInstances(Project& project, AssetId holder, const InstanceIds& ids, const std::function<void(Pose&)>& change) {
    const InstanceTree tree(project, holder);
    editInstanceList(project, holder, [&](std::vector<Instance>& instances) {
        for (const int place : tree.outermostOf(ids)) {
            const Pose before = tree.poseInAsset(place);
            Pose after = before;
            change(after);
            Instance& instance = instances[place];
            const glm::dmat4 parent = tree.frameOf(tree.parentOf(place));
            if (tree.parentOf(place) < 0) {
                instance.setPose(after);
            } else if (glm::determinant(parent) != 0) {
                // Only what changed is taken over, or rounding would creep into the rest.
                const Pose local = Pose::of(glm::inverse(parent) * after.matrix(), after.scale).tidied();
                instance.position = after.position != before.position ? local.position : instance.position;
                instance.rotation = after.rotation != before.rotation ? local.rotation : instance.rotation;
                for (int axis = 0; axis < 3; ++axis) {
                    instance.scale[axis] *= before.scale[axis] != 0 ? after.scale[axis] / before.scale[axis] : 1;
                }
            }
        }
    });
}

void removeInstances(Project& project, AssetId holder, const InstanceIds& ids) {
    project.updateGridAsset(holder, [&](GridAsset& asset) { removeBranches(asset, ids); });
}

InstanceIds duplicateInstances(Project& project, AssetId holder, const InstanceIds& ids, glm::dvec3 offset) {
    const InstanceTree tree(project, holder);
    // Copies come last among their siblings, so each parent's are listed when its branch ends.
    std::map<int, std::vector<int>> byParent;
    for (const int place : tree.outermostOf(ids)) {
        byParent[tree.parentOf(place)].push_back(place);
    }
    InstanceIds copies;
    std::vector<Instance> instances;
    instances.reserve(tree.size() + ids.size());
    const auto addCopies = [&](int parent) {
        const auto found = byParent.find(parent);
        for (const int top : found != byParent.end() ? std::span(found->second) : std::span<int>()) {
            const std::size_t first = instances.size();
            for (int place = top, end = tree.endOf(top); place < end; ++place) {
                instances.push_back(freshCopy(project, tree[place]));
            }
            copies.insert(copies.end(), instances[first].id);
            const glm::dmat3 frame(tree.frameOf(parent));
            instances[first].position += glm::determinant(frame) != 0 ? glm::inverse(frame) * offset : offset;
        }
    };
    for (int place = 0; place < tree.size(); ++place) {
        instances.push_back(tree[place]);
        const int next = place + 1 < tree.size() ? tree.parentOf(place + 1) : -1;
        for (int ended = place; ended != next; ended = tree.parentOf(ended)) {
            addCopies(ended);
        }
    }
    addCopies(-1);
    project.updateGridAsset(holder, [&](GridAsset& asset) { asset.instances = std::move(instances); });
    return copies;
}

InstanceClip copyInstances(const Project& project, AssetId holder, const InstanceIds& ids) {
    const InstanceTree tree(project, holder);
    InstanceClip clip{project};
    for (const int top : tree.outermostOf(ids)) {
        const std::size_t first = clip.instances.size();
        for (int place = top, end = tree.endOf(top); place < end; ++place) {
            clip.instances.emplace_back(tree[place]).depth -= tree[top].depth;
        }
        clip.instances[first].setPose(tree.poseInAsset(top));
    }
    return clip;
}

InstanceIds pasteInstances(Project& project, AssetId holder, const InstanceClip& clip) {
    UniqueNames names = project.objects.takenNames();
    std::vector<Instance> copies;
    InstanceIds pasted;
    InstanceIds lost;
    for (const Instance& original : clip.instances) {
        Instance& copy = copies.emplace_back(freshCopy(project, original));
        if (copy.object != AssetId::None && !adoptObject(clip.source, project, copy.object, names)) {
            lost.insert(copy.id);
        } else if (copy.depth == 0) {
            pasted.insert(pasted.end(), copy.id);
        }
    }
    project.updateGridAsset(holder, [&](GridAsset& asset) {
        for (Instance& copy : copies) {
            copy.layer = asset.findLayer(copy.layer) != nullptr ? copy.layer : "";
            asset.instances.toChange().push_back(std::move(copy));
        }
        removeBranches(asset, lost);
    });
    return pasted;
}

AssetId groupInstances(Project& project, AssetId holder, const InstanceIds& ids, const std::string& name) {
    const InstanceTree tree(project, holder);
    const std::vector<int> members = tree.outermostOf(ids);
    if (members.empty()) {
        return AssetId::None;
    }
    // It goes under the nearest parent that they all have.
    int parent = tree.parentOf(members.front());
    int at = members.front();
    for (; parent >= 0 && tree.endOf(parent) <= members.back(); parent = tree.parentOf(parent)) {
        at = parent;
    }
    const glm::dmat4 toParent = glm::inverse(tree.frameOf(parent));
    std::vector<glm::dvec3> positions;
    std::ranges::transform(members, std::back_inserter(positions),
                           [&](int place) { return toParent * tree.frameOf(place)[3]; });
    if (glm::any(glm::isnan(positions.front()))) {
        return AssetId::None;
    }
    UniqueNames names;
    for (int place = 0; place < tree.size(); ++place) {
        if (tree.isGroup(place)) {
            names.reserve(tree[place].name);
        }
    }
    Instance group = groupAround(positions, 1.0 / project.settings.resolution);
    group.id = project.newId();
    group.name = names.claim(name);
    group.depth = tree[at].depth;
    project.updateGridAsset(holder, [&](GridAsset& asset) {
        std::vector<Instance>& instances = asset.instances.toChange();
        instances.insert(instances.begin() + at, group);
        reparent(asset, ids, group.id);
    });
    return group.id;
}

InstanceIds ungroupInstances(Project& project, AssetId holder, const InstanceIds& ids) {
    const InstanceTree tree(project, holder);
    InstanceIds groups;
    InstanceIds members;
    for (const int place : tree.outermostOf(ids)) {
        if (tree.isGroup(place)) {
            groups.insert(tree[place].id);
            for (const int child : tree.childrenOf(place)) {
                members.insert(tree[child].id);
            }
        }
    }
    project.updateGridAsset(holder, [&](GridAsset& asset) { dissolve(asset, groups); });
    return members;
}

std::map<AssetId, int> countPlacedObjects(const Project& project) {
    std::map<AssetId, int> uses;
    const auto count = [&](const GridAsset& asset) {
        forEachPlacedObject(asset, [&](AssetId object) { ++uses[object]; });
    };
    std::ranges::for_each(project.levels.all(), count);
    std::ranges::for_each(project.objects.all(), count);
    return uses;
}

void makeInstancesUnique(Project& project, AssetId holder, const InstanceIds& ids) {
    std::map<AssetId, int> uses = countPlacedObjects(project);
    UniqueNames names = project.objects.takenNames();
    const InstanceTree tree(project, holder);
    std::map<AssetId, AssetId> objects;
    InstanceIds all;
    for (const int top : tree.outermostOf(ids)) {
        for (int place = top, end = tree.endOf(top); place < end; ++place) {
            objects[*all.insert(tree[place].id).first] = ownCopyOf(project, tree[place].object, uses, names, false);
        }
    }
    changeInstances(project, holder, all, [&](Instance& instance) { instance.object = objects[instance.id]; });
}

std::string addNamedLayer(Project& project, AssetId holder, const std::string& name) {
    std::string given;
    project.updateGridAsset(
        holder, [&](GridAsset& asset) { asset.layers.push_back({given = layerNamesOf(asset).claim(name)}); });
    return given;
}

void renameNamedLayer(Project& project, AssetId holder, const std::string& layer, const std::string& name) {
    project.updateGridAsset(holder, [&](GridAsset& asset) {
        const auto found = std::ranges::find(asset.layers, layer, &NamedLayer::name);
        if (found == asset.layers.end() || name == layer) {
            return;
        }
        const std::string given = name.empty() ? name : layerNamesOf(asset).claim(name);
        found->name = given;
        std::erase_if(asset.layers, [](const NamedLayer& each) { return each.name.empty(); });
        for (Instance& instance : asset.instances.toChange()) {
            instance.layer = instance.layer == layer ? given : instance.layer;
        }
    });
}

} // namespace vx
