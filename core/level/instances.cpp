#include "level/instances.h"

#include "base/limits.h"
#include "level/gizmo.h"
#include "model/measure.h"
#include "voxel/grid_builder.h"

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

/// How far up a body has to move to rest on the ground.
double riseToGround(const SolidCells& world, const Bounds& body) {
    const double cell = 1.0 / world.project().settings.resolution;
    // The middle of the base alone counts: a tree should stand on its trunk, not hang by its crown from a hill.
    const glm::dvec3 middle(body.center().x, body.low.y, body.center().z);
    const Bounds sole{middle - glm::dvec3(cell, 0, cell), middle + cell};
    double rise = 0;
    while (world.overlaps(sole.moved({0, rise, 0}))) {
        rise += cell;
    }
    const double deepest = -2.0 * limits::blockCoordinate;
    const double fall = world.sweep(sole.moved({0, rise, 0}), 1, deepest);
    return fall == deepest ? -body.low.y : rise + fall;
}

} // namespace

glm::dquat quarterTurns(int turns) {
    return fromEulerAngles({0, 90 * (turns & 3), 0});
}

glm::dmat3 uprightTurn(UpAxis up) {
    switch (up) {
    case UpAxis::Z: return {{1, 0, 0}, {0, 0, -1}, {0, 1, 0}};
    case UpAxis::X: return {{0, 1, 0}, {-1, 0, 0}, {0, 0, 1}};
    case UpAxis::Y: break;
    }
    return glm::dmat3(1);
}

glm::dvec3 eulerAngles(const glm::dquat& rotation) {
    const glm::dmat3 m = glm::mat3_cast(glm::normalize(rotation));
    const double x = std::asin(std::clamp(-m[2][1], -1.0, 1.0));
    if (std::abs(m[2][1]) > 1 - 1e-10) {
        return glm::degrees(glm::dvec3(x, std::atan2(-m[0][2], m[0][0]), 0));
    }
    return glm::degrees(glm::dvec3(x, std::atan2(m[2][0], m[2][2]), std::atan2(m[0][1], m[1][1])));
}

glm::dquat fromEulerAngles(glm::dvec3 degrees) {
    const glm::dvec3 angles = glm::radians(degrees);
    glm::dquat rotation = glm::angleAxis(angles.y, glm::dvec3(0, 1, 0)) *
                          glm::angleAxis(angles.x, glm::dvec3(1, 0, 0)) * glm::angleAxis(angles.z, glm::dvec3(0, 0, 1));
    for (int part = 0; part < 4; ++part) {
        rotation[part] = std::abs(rotation[part]) < 1e-14 ? 0 : rotation[part]; // Files should not say 6e-17.
    }
    return rotation;
}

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
    const double halfCell = 0.5 / project.settings.resolution;
    const glm::dmat4 transform = instance.transform(object->pivot);
    const glm::dvec3 center = transform * glm::dvec4(glm::dvec3(cells.low + cells.high) * halfCell, 1);
    glm::dvec3 half(0);
    for (int axis = 0; axis < 3; ++axis) {
        half += glm::abs(glm::dvec3(transform[axis])) * (cells.size()[axis] * halfCell);
    }
    return {center - half, center + half};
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

void dropToGround(Project& project, AssetId level, const InstanceIds& ids) {
    Project others = project;
    removeInstances(others, level, ids);
    const SolidCells world(others, sceneOf(others, level));
    using Body = std::pair<std::string, AssetId>;
    const auto bodyOf = [](const Instance& instance) {
        return Body{instance.group, instance.group.empty() ? instance.id : AssetId::None};
    };
    std::map<Body, Bounds> bodies;
    for (const Instance* instance : findInstances(project, level, ids)) {
        const Bounds own = instanceBounds(project, *instance);
        Bounds& all = bodies.try_emplace(bodyOf(*instance), own).first->second;
        all = all.united(own);
    }
    changeInstances(project, level, ids, [&](Instance& instance) {
        if (!instance.locked) {
            instance.position.y = snapped(instance.position.y + riseToGround(world, bodies[bodyOf(instance)]), 0);
        }
    });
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

glm::dvec3 pivotOf(const Box& cells, PivotChoice choice, int resolution, glm::dvec3 kept) {
    glm::ivec3 cell = cells.low + cells.size() / 2;
    switch (choice) {
    case PivotChoice::Keep: return kept;
    case PivotChoice::BottomCenter: cell.y = cells.low.y; break;
    case PivotChoice::Corner: cell = cells.low; break;
    case PivotChoice::Center: break;
    }
    return glm::dvec3(cell) / static_cast<double>(resolution);
}

AssetId objectOfBlock(Project& project, AssetId definition) {
    Object wanted = namedAsset<Object>(project.objects.freeName(project.findAsset(definition)->name));
    wanted.grid = gridOf(project, definition);
    wanted.pivot = {0.5, 0, 0.5};
    for (const Object& object : project.objects.all()) {
        if (object.pivot == wanted.pivot && object.grid == wanted.grid) {
            return object.id;
        }
    }
    return project.add(std::move(wanted));
}

AssetId blocksToObject(Project& project, AssetId level, const Grid& blocks, const Grid& rest, const std::string& name) {
    if (blocks.empty()) {
        return AssetId::None;
    }
    const glm::ivec3 corner = blocks.bounds().low;
    GridBuilder moved;
    blocks.forEachBlock([&](glm::ivec3 at, const Block& block) { moved.set(at - corner, block); });
    Object object = namedAsset<Object>(project.objects.freeName(name));
    object.grid = moved.build();
    object.pivot = pivotOf(cellBounds(project, object.grid), PivotChoice::BottomCenter, project.settings.resolution);
    const glm::dvec3 position = glm::dvec3(corner) + object.pivot;
    project.levels.update(level, [&](Level& edited) { edited.grid = rest; });
    return addInstance(project, level, {.object = project.add(std::move(object)), .position = position});
}

} // namespace vx
