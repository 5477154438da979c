#pragma once

#include "core/model/raycast.h"
#include "core/voxel/box_tree.h"

namespace vx {

/// When an instance was hit, `block`, `cell` and `face` are in its object's grid.
struct PickHit : RayHit {
    /// These three are set when an instance was hit. The instance is its place in the level's list.
    int instance = -1;
    AssetId object = AssetId::None;
    glm::dmat4 transform{1};
};

/// Instances that it refuses are passed through.
using InstanceFilter = std::function<bool(const Instance&)>;

/// Casts rays through all that there is to see of an asset, at a cost that does not grow with the number of instances.
/// It keeps an index of the last level that it picked in, until those instances or their objects change.
class Picker {
public:
    /// The clip box applies to the asset's own grid.
    std::optional<PickHit> pick(const Project& project, AssetId asset, const Ray& ray, const RayOptions& options = {},
                                const InstanceFilter& accepts = {});

private:
    void index(const Project& project, const Level& level);

    Shared<std::vector<Instance>> instances_;
    AssetTable<Object> objects_;
    Scene scene_;
    BoxTree tree_;
};

/// The same with a picker that each thread keeps.
std::optional<PickHit> pick(const Project& project, AssetId asset, const Ray& ray, const RayOptions& options = {},
                            const InstanceFilter& accepts = {});

} // namespace vx
