#pragma once

#include "core/model/picking.h"
#include "core/placement/instances.h"

namespace vx {

struct SurfacePoint {
    /// In blocks.
    glm::dvec3 point{0};
    /// The direction nearest to the way that the surface looks.
    Direction face = Direction::Top;
};

/// Where a ray meets a level's solid cells within `clip`, or else the plane y = 0.
std::optional<SurfacePoint> surfaceUnder(const Project& project, AssetId level, const Ray& ray,
                                         const std::optional<Box>& clip = {}, const InstanceFilter& accepts = {});

/// Where an instance has to stand to rest against a surface; `body` is around it while it stands at the origin.
/// Along the surface it keeps to multiples of `step`. With a step of one block, a body that is whole blocks wide lines
/// up with them, and any other stands in the middle of one.
glm::dvec3 restingPosition(const SurfacePoint& surface, const Bounds& body, double step);

/// Lowers each onto the solid cells below it, or onto the plane y = 0, or lifts it out of those that it is in.
/// A group moves as one. Locked instances stay.
void dropToGround(Project& project, AssetId level, const InstanceIds& ids);

/// Raises the instances that had no block under them, and over whose place on the plane y = 0 an edit has laid one
/// layer of blocks. A group moves as one, and locked instances stay. Returns how many rose.
std::size_t liftOntoNewGround(const Project& before, Project& after, AssetId level);

struct InstanceHit {
    AssetId id = AssetId::None;
    glm::dvec3 point{0};
};

/// The instance or marker that a ray meets first, unless a block hides it. Hidden and locked ones are passed through.
InstanceHit pickInstance(const Project& project, AssetId holder, const Ray& ray, const std::optional<Box>& clip = {});

} // namespace vx
