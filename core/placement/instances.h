#pragma once

#include "core/physics/collision.h"

#include <set>

// Edits to the instances of a level. Each changes the project that it is given, and ignores ids that it does not find.

namespace vx {

using InstanceIds = std::set<AssetId>;

/// Copies of instances, with the project as it was when they were taken.
struct InstanceClip {
    Project source;
    std::vector<Instance> instances;
};

/// Finds the bounds of many instances, and measures each object once. The project must outlive it.
class InstanceMeasurer {
public:
    explicit InstanceMeasurer(const Project& project) : project_(project) {}

    Bounds boundsOf(const Instance& instance);
    Bounds boundsOf(std::span<const Instance* const> instances);

private:
    const Project& project_;
    std::map<AssetId, Box> cells_;
};

/// In the level's order. They point into the project.
std::vector<const Instance*> findInstances(const Project& project, AssetId level, const InstanceIds& ids);
/// Its own name, or else its object's. Empty for a marker with no name.
const std::string& displayName(const Project& project, const Instance& instance);
/// Around its cells. For a marker, the space that its pin takes.
Bounds instanceBounds(const Project& project, const Instance& instance);
/// Around them all.
Bounds boundsOfInstances(const Project& project, AssetId level, const InstanceIds& ids);
/// True for an instance that can be walked through, such as a flower on a half block, and that stands off the lattice
/// of blocks. Baking would merge it into the solid ground.
bool isLoosePlant(const Project& project, const Instance& instance);
/// With every instance that shares a group with one of them.
InstanceIds withGroups(const Project& project, AssetId level, InstanceIds ids);

/// Gives it a new id, which is returned.
AssetId addInstance(Project& project, AssetId level, Instance instance);
void changeInstances(Project& project, AssetId level, const InstanceIds& ids,
                     const std::function<void(Instance&)>& change);
void removeInstances(Project& project, AssetId level, const InstanceIds& ids);
/// Returns the copies. The copies of a whole group form a new one.
InstanceIds duplicateInstances(Project& project, AssetId level, const InstanceIds& ids, glm::dvec3 offset);
/// Adds copies from any level, in groups of their own, and returns them. An object that is gone comes back,
/// unless the resolution has changed since: then its instances are left out.
InstanceIds pasteInstances(Project& project, AssetId level, const InstanceClip& clip);
/// Under `name`, with a number after it if another group has it. Returns that name.
std::string groupInstances(Project& project, AssetId level, const InstanceIds& ids, const std::string& name);
/// Gives each its own copy of its object, unless nothing else uses that.
void makeInstancesUnique(Project& project, AssetId level, const InstanceIds& ids);

} // namespace vx
