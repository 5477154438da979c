#pragma once

#include "core/model/instance_tree.h"

#include <map>

namespace vx {

// These change the poses of a holder's instances. In an animation, call them through keyChanges().

/// Brings a point of a part to `target` as a hand on a puppet would. Both are in the holder's coordinates. A part with
/// no parent moves. A limb, which is a row of parts with no branch, swings from its root, and where it has two parts or
/// more, bends at its second joint so that the point gets there.
void pullPart(Project& project, AssetId holder, AssetId part, glm::dvec3 grabbed, glm::dvec3 target);

/// How the instances of an asset stood at one moment, by id.
using PoseCopy = std::map<AssetId, Pose>;

PoseCopy copyPose(const GridAsset& posed);
void pastePose(Project& project, AssetId holder, const PoseCopy& pose);
/// With left and right exchanged. Parts are paired by those words in their names, or else by lying opposite each other
/// along x. `rest` is the holder with no animation applied.
PoseCopy mirroredPose(const Project& project, const GridAsset& rest, const PoseCopy& pose);

} // namespace vx
