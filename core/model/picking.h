#pragma once

#include "core/model/instance_tree.h"
#include "core/model/raycast.h"
#include "core/voxel/box_tree.h"

namespace vx {

/// When an instance was hit, `block`, `cell` and `face` are in its object's grid.
struct PickHit : RayHit {
    /// These are set when an instance was hit: its place in the asset's list, and that of the part in sceneOf().
    int instance = -1;
    AssetId object = AssetId::None;
    glm::dmat4 transform{1};
    int placement = -1;
};

/// Hears a place in the tree. Instances that it refuses are passed through.
using InstanceFilter = std::function<bool(const InstanceTree&, int)>;

/// Casts rays through all that there is to see of an asset, at a cost that does not grow with the number of instances.
/// It keeps an index of the last asset that it picked in, until those instances or their objects change.
class Picker {
public:
    std::optional<PickHit> pick(const Project& project, AssetId asset, const Ray& ray, const RayOptions& options = {},
                                const InstanceFilter& accepts = {});

private:
    void index(const Project& project, const GridAsset& asset);

    InstanceTree instances_;
    AssetTable<Object> objects_;
    Scene scene_;
    BoxTree tree_;
};

/// The same with a picker that each thread keeps.
std::optional<PickHit> pick(const Project& project, AssetId asset, const Ray& ray, const RayOptions& options = {},
                            const InstanceFilter& accepts = {});

} // namespace vx
