#pragma once

#include "core/base/result.h"
#include "core/model/project.h"

#include <set>
#include <span>

namespace vx {

using InstanceIds = std::set<AssetId>;

/// The instances of one asset as a tree, by their places in its list. It keeps that list alive. The place -1 stands for
/// the asset itself.
class InstanceTree {
public:
    /// Empty for null.
    explicit InstanceTree(const GridAsset* asset = nullptr);
    InstanceTree(const Project& project, AssetId asset) : InstanceTree(project.findGridAsset(asset)) {}

    int size() const { return static_cast<int>(parents_.size()); }
    const Instance& operator[](int place) const { return (*instances_)[place]; }
    /// Whether it still is that asset's tree.
    bool describes(const GridAsset* asset) const;

    int parentOf(int place) const { return parents_[place]; }
    /// The place after the last one below it.
    int endOf(int place) const;
    std::vector<int> childrenOf(int place) const;
    bool hasChildren(int place) const { return place + 1 < size() && parents_[place + 1] == place; }
    bool isGroup(int place) const { return (*this)[place].object == AssetId::None && hasChildren(place); }
    bool isMarker(int place) const { return (*this)[place].object == AssetId::None && !hasChildren(place); }
    /// By itself, by its layer, or by one above it.
    bool isHidden(int place) const { return inherits(place, &Instance::hidden, &NamedLayer::hidden); }
    bool isLocked(int place) const { return inherits(place, &Instance::locked, &NamedLayer::locked); }

    /// From the coordinates of its children to the asset's.
    glm::dmat4 frameOf(int place) const;
    /// Its pose in the asset's coordinates.
    Pose poseInAsset(int place) const;

    /// -1 when there is none.
    int find(AssetId id) const;
    std::vector<int> placesOf(const InstanceIds& ids) const;
    /// Those of them that lie below no other.
    std::vector<int> outermostOf(const InstanceIds& ids) const;

private:
    bool inherits(int place, bool Instance::* own, bool NamedLayer::* ofLayer) const;

    Shared<std::vector<Instance>> instances_;
    std::vector<NamedLayer> layers_;
    std::vector<int> parents_;
};

/// Visits the object of each instance of an asset, and those that its tracks show.
void forEachPlacedObject(const GridAsset& asset, const std::function<void(AssetId)>& visit);

/// Every object after those that it holds. Fails for an object that contains itself, naming the circle, and for a tree
/// past limits::treeDepth or limits::nestedParts.
Result<std::vector<AssetId>> checkTrees(const Project& project);

/// The instances of an asset at a moment of one of its animations.
std::vector<Instance> posedInstances(const GridAsset& asset, const Animation& animation, double time);
/// With that asset resting in the pose. An animation that it lacks changes nothing.
Project posed(Project project, AssetId asset, std::string_view animation, double time);

} // namespace vx
