#pragma once

#include "core/terrain/earthworks.h"

namespace vx {

enum class GroundBrush : std::uint8_t { Raise, Lower, Flatten, Smooth, Terrace, Noise };

/// One touch of a terrain brush. Lengths are in blocks.
struct GroundDab {
    GroundBrush brush = GroundBrush::Raise;
    /// In x and z.
    glm::dvec2 centre{0};
    double radius = 8;
    /// From 0 to 1.
    double strength = 0.5;
    /// The share of the radius over which it fades. A flattened site is level all over, and this widens its banks.
    double falloff = 0.8;
    /// What Flatten levels to.
    double level = 0;
    /// The height of a terrace.
    double step = 2;
    std::uint64_t seed = 1;
};

void dabGround(Earthworks& works, const GroundDab& dab);

/// How much higher or lower than a site or a road the ground may be, this far beyond its edge. Banks start at a slope
/// that follows `falloff`, and steepen so as to meet any hillside within `bankReach`.
double bankHeight(double beyondEdge, double falloff);
inline constexpr double bankReach = 18;

} // namespace vx
