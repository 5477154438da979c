#pragma once

#include "model/raycast.h"

namespace vx {

struct PickHit : RayHit {
    /// These three are set when an instance was hit. The instance is its place in the level's list.
    int instance = -1;
    AssetId object = AssetId::None;
    glm::dmat4 transform{1};
};

/// What raycast() finds in sceneOf(project, asset), at a cost that does not grow with the number of instances.
/// Each thread keeps an index of the last level that it picked in, until those instances or their objects change.
std::optional<PickHit> pick(const Project& project, AssetId asset, const Ray& ray, const RayOptions& options = {});

} // namespace vx
