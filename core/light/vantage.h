#pragma once

#include "core/model/marking.h"
#include "core/raster/camera.h"

namespace vx {

/// A camera at its place in a scene. Unlike a Camera it may lean, and has a lens.
struct Vantage {
    glm::dvec3 position{0};
    /// Columns: right, up, and backward.
    glm::dmat3 axes{1};
    SceneCamera lens;

    /// With its focus on the target. An orthographic one stands at least `clearance` from that.
    static Vantage of(const Camera& camera, double clearance = 0);
    /// Upright, and around the point in focus.
    Camera orbit() const;

    /// Half the height of what it sees, this far ahead.
    double halfHeightAt(double depth) const {
        return lens.height > 0 ? lens.height / 2 : depth * std::tan(glm::radians(lens.fov) / 2);
    }

    bool operator==(const Vantage&) const = default;
};

/// The rays of a vantage through a picture of some size.
class VantageRays {
public:
    VantageRays(const Vantage& vantage, glm::dvec2 size);

    /// `pixel` counts from the top left, and `onLens` lies in the unit circle. The direction has length 1.
    Ray through(glm::dvec2 pixel, glm::dvec2 onLens = glm::dvec2(0)) const;
    bool blurs() const { return vantage_.lens.aperture > 0; }

private:
    Vantage vantage_;
    glm::dvec2 middle_;
    /// These two are of the plane in focus.
    double depth_;
    double perPixel_;
};

} // namespace vx
