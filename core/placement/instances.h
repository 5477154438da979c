#pragma once

#include "core/model/bounds.h"
#include "core/model/instance_tree.h"

#include <functional>
#include <map>

namespace vx {

// Edits to the instances of a level or an object: the holder. Each changes the project that it is given, and ignores
// ids that it does not find. What is done to an instance is done to all below it.

/// Copies of whole branches in their holder's coordinates, with the project as it was when they were taken.
struct InstanceClip {
    Project source;
    std::vector<Instance> instances;
};

/// Finds the bounds of many instances, and measures each object once. The project must outlive it.
class InstanceMeasurer {
public:
    explicit InstanceMeasurer(const Project& project) : project_(project) {}

    /// Around the cells of an object and its parts, in its own coordinates. Nullopt if it has none.
    const std::optional<Bounds>& boundsOf(AssetId object);
    /// Of one with no parent and no children. For a marker, the space that its pin takes.
    Bounds boundsOf(const Instance& instance) { return boundsAt(instance.object, instance.pose().matrix()); }
    /// With all below it, in the holder's coordinates.
    Bounds boundsOf(const InstanceTree& tree, int place);
    Bounds boundsOf(const InstanceTree& tree, std::span<const int> places);

private:
    Bounds boundsAt(AssetId object, const glm::dmat4& frame);

    const Project& project_;
    std::map<AssetId, std::optional<Bounds>> known_;
};

/// In the holder's order. They point into the project.
std::vector<const Instance*> findInstances(const Project& project, AssetId holder, const InstanceIds& ids);
/// Its own name, or else its object's. Empty for a marker or a group with no name.
const std::string& displayName(const Project& project, const Instance& instance);
inline Bounds instanceBounds(const Project& project, const Instance& instance) {
    return InstanceMeasurer(project).boundsOf(instance);
}
/// Around them all.
Bounds boundsOfInstances(const Project& project, AssetId holder, const InstanceIds& ids);
/// The outermost group around it, or else itself.
int groupOf(const InstanceTree& tree, int place);

/// Gives it a new id, which is returned.
AssetId addInstance(Project& project, AssetId holder, Instance instance);
/// Calls `change` for these alone, and not for those below them.
void changeInstances(Project& project, AssetId holder, const InstanceIds& ids,
                     const std::function<void(Instance&)>& change);
/// `change` sees the pose of each in the holder's coordinates, whatever its parents.
void moveInstances(Project& project, AssetId holder, const InstanceIds& ids, const std::function<void(Pose&)>& change);
void removeInstances(Project& project, AssetId holder, const InstanceIds& ids);
/// Returns the copies, which have the same parents.
InstanceIds duplicateInstances(Project& project, AssetId holder, const InstanceIds& ids, glm::dvec3 offset);
InstanceClip copyInstances(const Project& project, AssetId holder, const InstanceIds& ids);
/// Adds copies from anywhere, and returns the outermost. An object that is gone comes back, unless the resolution has
/// changed since: then its instances are left out.
InstanceIds pasteInstances(Project& project, AssetId holder, const InstanceClip& clip);
/// Returns the group, which is None if there are no instances. Its name gets a number if another group has it.
AssetId groupInstances(Project& project, AssetId holder, const InstanceIds& ids, const std::string& name);
/// Dissolves those that are groups, and returns their members.
InstanceIds ungroupInstances(Project& project, AssetId holder, const InstanceIds& ids);
/// How many instances and keys show each object, in the whole project.
std::map<AssetId, int> countPlacedObjects(const Project& project);
/// Gives each its own copy of its object and of that one's parts, unless nothing else uses them.
void makeInstancesUnique(Project& project, AssetId holder, const InstanceIds& ids);

/// Adds a layer, and returns its name.
std::string addNamedLayer(Project& project, AssetId holder, const std::string& name);
/// With a number after it if another has that name. An empty name deletes the layer, but not its instances.
void renameNamedLayer(Project& project, AssetId holder, const std::string& layer, const std::string& name);

} // namespace vx
