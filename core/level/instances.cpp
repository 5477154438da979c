#include "level/instances.h"

#include "model/measure.h"

namespace vx {
namespace {

void editInstanceList(Project& project, AssetId level, const std::function<void(std::vector<Instance>&)>& change) {
    project.levels.update(level, [&](Level& edited) {
        std::vector<Instance> instances = *edited.instances;
        change(instances);
        edited.instances = std::move(instances);
    });
}

std::string freeGroupName(const std::vector<Instance>& instances, const std::string& wanted) {
    std::string name = wanted;
    for (int number = 2; std::ranges::count(instances, name, &Instance::group) > 0; ++number) {
        name = wanted + ' ' + std::to_string(number);
    }
    return name;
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

Bounds instanceBounds(const Project& project, const Instance& instance) {
    const Object* object = project.objects.find(instance.object);
    const Box cells = object != nullptr ? cellBounds(project, object->grid) : Box{};
    if (cells.empty()) {
        return Bounds{{-0.25, 0, -0.25}, {0.25, 1, 0.25}}.moved(instance.position);
    }
    const double resolution = project.settings.resolution;
    return Bounds{glm::dvec3(cells.low) / resolution, glm::dvec3(cells.high) / resolution}.transformed(
        instance.transform(object->pivot));
}

Bounds boundsOfInstances(const Project& project, AssetId level, const InstanceIds& ids) {
    std::optional<Bounds> all;
    for (const Instance* instance : findInstances(project, level, ids)) {
        const Bounds own = instanceBounds(project, *instance);
        all = all ? all->united(own) : own;
    }
    return all.value_or(Bounds{});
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
        std::map<std::string, std::string> groupOfCopies{{"", ""}};
        for (const Instance& instance : instances) {
            if (!ids.contains(instance.id)) {
                groupOfCopies[instance.group] = instance.group;
            }
        }
        for (std::size_t index = 0, count = instances.size(); index < count; ++index) {
            if (!ids.contains(instances[index].id)) {
                continue;
            }
            Instance copy = instances[index];
            const auto [group, isNew] = groupOfCopies.try_emplace(copy.group);
            if (isNew) {
                group->second = freeGroupName(instances, copy.group);
            }
            copy.id = *copies.insert(project.newId()).first;
            copy.group = group->second;
            copy.position += offset;
            copy.locked = false;
            instances.push_back(std::move(copy));
        }
    });
    return copies;
}

InstanceIds pasteInstances(Project& project, AssetId level, std::vector<Instance> copies) {
    InstanceIds pasted;
    editInstanceList(project, level, [&](std::vector<Instance>& instances) {
        std::map<std::string, std::string> groups{{"", ""}};
        for (Instance& copy : copies) {
            if (copy.object == AssetId::None || project.objects.find(copy.object) != nullptr) {
                if (!groups.contains(copy.group)) {
                    groups[copy.group] = freeGroupName(instances, copy.group);
                }
                copy.group = groups[copy.group];
                copy.id = *pasted.insert(project.newId()).first;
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
    std::string group = holder != nullptr ? freeGroupName(*holder->instances, name) : name;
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
    changeInstances(project, level, ids, [&](Instance& instance) {
        const Object* object = project.objects.find(instance.object);
        if (object != nullptr && uses[object->id]-- > 1) {
            Object copy = *object;
            copy.name = project.objects.freeName(object->name);
            copy.source.reset(); // A reimport would undo the very edits that the copy is for.
            instance.object = project.add(std::move(copy));
        }
    });
}

} // namespace vx
