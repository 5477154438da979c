#include "core/placement/instances.h"

#include "core/edit/adoption.h"
#include "core/model/measure.h"

namespace vx {
namespace {

void editInstanceList(Project& project, AssetId level, const std::function<void(std::vector<Instance>&)>& change) {
    project.levels.update(level, [&](Level& edited) { change(edited.instances.toChange()); });
}

UniqueNames groupNamesOf(const std::vector<Instance>& instances) {
    UniqueNames names;
    for (std::size_t index = 0; index < instances.size(); ++index) {
        if (index == 0 || instances[index].group != instances[index - 1].group) { // Members are usually neighbours.
            names.reserve(instances[index].group);
        }
    }
    return names;
}

} // namespace

std::vector<const Instance*> findInstances(const Project& project, AssetId level, const InstanceIds& ids) {
    std::vector<const Instance*> found;
    if (const Level* holder = project.levels.find(level); holder != nullptr && !ids.empty()) {
        for (const Instance& instance : *holder->instances) {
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

Bounds InstanceMeasurer::boundsOf(const Instance& instance) {
    const Object* object = project_.objects.find(instance.object);
    const auto [known, isNew] = cells_.try_emplace(instance.object);
    if (isNew && object != nullptr) {
        known->second = cellBounds(project_, object->grid);
    }
    const Box& cells = known->second;
    if (object == nullptr || cells.empty()) {
        return Bounds{{-0.25, 0, -0.25}, {0.25, 1, 0.25}}.moved(instance.position);
    }
    const double resolution = project_.settings.resolution;
    return Bounds{glm::dvec3(cells.low) / resolution, glm::dvec3(cells.high) / resolution}.transformed(
        instance.transform(object->pivot));
}

Bounds InstanceMeasurer::boundsOf(std::span<const Instance* const> instances) {
    std::optional<Bounds> all;
    for (const Instance* instance : instances) {
        const Bounds own = boundsOf(*instance);
        all = all ? all->united(own) : own;
    }
    return all.value_or(Bounds{});
}

Bounds instanceBounds(const Project& project, const Instance& instance) {
    return InstanceMeasurer(project).boundsOf(instance);
}

Bounds boundsOfInstances(const Project& project, AssetId level, const InstanceIds& ids) {
    return InstanceMeasurer(project).boundsOf(findInstances(project, level, ids));
}

bool isLoosePlant(const Project& project, const Instance& instance) {
    const Object* object = project.objects.find(instance.object);
    if (object == nullptr) {
        return false;
    }
    const glm::dmat4 transform = instance.transform(object->pivot);
    const bool onLattice =
        glm::all(glm::lessThan(glm::abs(transform[3] - glm::round(transform[3])), glm::dvec4(1e-9))) &&
        transform[0] == glm::round(transform[0]) && instance.scale == glm::dvec3(1);
    return !onLattice && std::ranges::none_of(object->grid.chunks(), [&](const PlacedChunk& placed) {
        return std::ranges::any_of(placed.chunk->key(), [&](const Block& block) { return isSolid(project, block); });
    });
}

InstanceIds withGroups(const Project& project, AssetId level, InstanceIds ids) {
    std::set<std::string> groups;
    for (const Instance* instance : findInstances(project, level, ids)) {
        if (!instance->group.empty()) {
            groups.insert(instance->group);
        }
    }
    if (!groups.empty()) {
        for (const Instance& instance : *project.levels.find(level)->instances) {
            if (groups.contains(instance.group)) {
                ids.insert(instance.id);
            }
        }
    }
    return ids;
}

AssetId addInstance(Project& project, AssetId level, Instance instance) {
    instance.id = project.newId();
    editInstanceList(project, level, [&](std::vector<Instance>& instances) { instances.push_back(instance); });
    return instance.id;
}

void changeInstances(Project& project, AssetId level, const InstanceIds& ids,
                     const std::function<void(Instance&)>& change) {
    editInstanceList(project, level, [&](std::vector<Instance>& instances) {
        for (Instance& instance : instances) {
            if (ids.contains(instance.id)) {
                change(instance);
            }
        }
    });
}

void removeInstances(Project& project, AssetId level, const InstanceIds& ids) {
    editInstanceList(project, level, [&](std::vector<Instance>& instances) {
        std::erase_if(instances, [&](const Instance& instance) { return ids.contains(instance.id); });
    });
}

InstanceIds duplicateInstances(Project& project, AssetId level, const InstanceIds& ids, glm::dvec3 offset) {
    InstanceIds copies;
    editInstanceList(project, level, [&](std::vector<Instance>& instances) {
        UniqueNames names = groupNamesOf(instances);
        std::unordered_map<std::string, std::string> groupOfCopies{{"", ""}};
        groupOfCopies.reserve(instances.size());
        for (const Instance& instance : instances) {
            if (!ids.contains(instance.id)) {
                groupOfCopies[instance.group] = instance.group;
            }
        }
        instances.reserve(instances.size() + ids.size());
        for (std::size_t index = 0, count = instances.size(); index < count; ++index) {
            if (!ids.contains(instances[index].id)) {
                continue;
            }
            Instance copy = instances[index];
            const auto [group, isNew] = groupOfCopies.try_emplace(copy.group);
            if (isNew) {
                group->second = names.claim(copy.group);
            }
            copy.id = *copies.insert(copies.end(), project.newId());
            copy.group = group->second;
            copy.position += offset;
            copy.locked = false;
            instances.push_back(std::move(copy));
        }
    });
    return copies;
}

InstanceIds pasteInstances(Project& project, AssetId level, const InstanceClip& clip) {
    InstanceIds pasted;
    UniqueNames objectNames = project.objects.takenNames();
    editInstanceList(project, level, [&](std::vector<Instance>& instances) {
        UniqueNames groupNames = groupNamesOf(instances);
        std::map<std::string, std::string> groups{{"", ""}};
        for (Instance copy : clip.instances) {
            if (copy.object == AssetId::None || adoptObject(clip.source, project, copy.object, objectNames)) {
                const auto [group, isNew] = groups.try_emplace(copy.group);
                if (isNew) {
                    group->second = groupNames.claim(copy.group);
                }
                copy.group = group->second;
                copy.id = *pasted.insert(pasted.end(), project.newId());
                copy.locked = false;
                instances.push_back(std::move(copy));
            }
        }
    });
    return pasted;
}

std::string groupInstances(Project& project, AssetId level, const InstanceIds& ids, const std::string& name) {
    changeInstances(project, level, ids, [](Instance& instance) { instance.group.clear(); });
    const Level* holder = project.levels.find(level);
    std::string group = holder != nullptr ? groupNamesOf(*holder->instances).claim(name) : name;
    changeInstances(project, level, ids, [&](Instance& instance) { instance.group = group; });
    return group;
}

void makeInstancesUnique(Project& project, AssetId level, const InstanceIds& ids) {
    std::map<AssetId, int> uses;
    for (const Level& each : project.levels.all()) {
        for (const Instance& instance : *each.instances) {
            ++uses[instance.object];
        }
    }
    UniqueNames names = project.objects.takenNames();
    changeInstances(project, level, ids, [&](Instance& instance) {
        const Object* object = project.objects.find(instance.object);
        if (object != nullptr && uses[object->id]-- > 1) {
            Object copy = *object;
            copy.name = names.claim(object->name);
            copy.source.reset(); // A reimport would undo the very edits that the copy is for.
            instance.object = project.add(std::move(copy));
        }
    });
}

} // namespace vx
