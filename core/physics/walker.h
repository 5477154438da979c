#pragma once

#include "core/physics/collision.h"
#include "core/raster/camera.h"

namespace vx {

struct WalkInput {
    /// From -1 to 1.
    double forward = 0;
    double right = 0;
    bool jump = false;
    bool run = false;
};

/// In metres.
inline constexpr double walkerHeight = 1.8;

/// A person in a level, who falls, jumps a little over a metre, and steps up half a block.
class Walker {
public:
    /// `feet` is in blocks; `yaw` is as for Camera. A walker who starts inside something is lifted out of it.
    Walker(const SolidCells& world, glm::dvec3 feet, double yaw);

    void advance(const SolidCells& world, const WalkInput& input, double seconds);
    /// In degrees.
    void look(double toRight, double down);

    glm::dvec3 feet() const { return feet_; }
    Bounds body() const;
    /// From the eyes, which follow a step up smoothly.
    Camera camera() const;
    /// Through the middle of the view.
    Ray gaze() const;

private:
    void tick(const SolidCells& world, const WalkInput& input, double seconds);
    void stride(const SolidCells& world, int axis, double distance);

    /// Blocks in a metre.
    double metre_;
    glm::dvec3 feet_;
    double yaw_;
    double pitch_ = 0;
    double climb_ = 0;
    double eyeLag_ = 0;
    bool onGround_ = false;
};

} // namespace vx
