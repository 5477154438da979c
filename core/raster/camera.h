#pragma once

#include "core/base/box.h"
#include "core/voxel/ray_walk.h"

namespace vx {

/// Orbits a target. Lengths are in blocks and angles in degrees.
struct Camera {
    glm::dvec3 target{0};
    /// 0 looks from +z; a positive angle moves the eye toward +x.
    double yaw = 35;
    /// A positive angle looks from above.
    double pitch = 28;
    double distance = 4;
    /// Vertical. An orthographic view shows as much as the perspective one does at the target.
    double fieldOfView = 35;
    bool orthographic = false;

    /// Columns: right, up, and from the target toward the eye.
    glm::dmat3 axes() const;
    glm::dvec3 eye() const { return target + axes()[2] * distance; }
    /// Half the height of the view, at the target.
    double halfHeight() const;

    /// Through a point of a view of this size, in pixels from its top left. The direction has length 1.
    /// An orthographic ray starts `orthographicReach` behind the eye, so that nothing is cut off in front.
    Ray rayThrough(glm::dvec2 pixel, glm::dvec2 viewSize) const;
    double orthographicReach() const { return 4096 + 16 * distance; }

    bool operator==(const Camera&) const = default;
};

} // namespace vx
