#pragma once

#include "core/model/instance_tree.h"

#include <map>

namespace vx {

// Edits that keep one asset's tree and its tracks in step.

/// With all that lie below them, the groups that this leaves empty, and their tracks.
void removeBranches(GridAsset& asset, const InstanceIds& ids);
/// The children of each take its place, and stay where they are seen.
void dissolve(GridAsset& asset, const InstanceIds& ids);
/// Its instances go, or become groups where they have children. So do the keys that show it.
void removeObjectFrom(GridAsset& asset, AssetId object);
/// Drops the tracks that have no instance or no key. True if there were any.
bool dropLooseTracks(GridAsset& asset);

/// Makes them children of `parent`, or for None of the asset, ahead of its child `before` or else last. They stay where
/// they are seen, in their animations too. False, and nothing changes, if `parent` lies among or below them.
bool reparent(GridAsset& asset, const InstanceIds& ids, AssetId parent, AssetId before = AssetId::None);
/// A group for instances in the asset's coordinates, under their middle and on whole `step`s.
Instance groupAround(std::span<const glm::dvec3> positions, double step);

/// Instance::key, which it gets now if it has none.
const std::string& keyFor(GridAsset& asset, int place);

/// How far the pivots of some objects move, in blocks.
using PivotShifts = std::map<AssetId, glm::dvec3>;
/// Gives all the frames that one instance shows the shift of the first that has one.
void shareAmongFrames(const GridAsset& asset, PivotShifts& shifts);
/// Moves the instances of those objects, and their children and keys, so that nothing moves at rest.
void followPivots(GridAsset& asset, const PivotShifts& shifts);

} // namespace vx
