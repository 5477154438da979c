#pragma once

#include "core/terrain/earthworks.h"

namespace vx {

/// A strip of graded ground. Lengths are in blocks.
struct GroundPath {
    enum class Kind : std::uint8_t {
        /// Follows the ground, and is never too steep to walk.
        Road,
        /// Runs downhill only, in a bed of its own.
        River,
        /// Straight from the height of its first point to that of its last.
        Ramp,
    };

    Kind kind = Kind::Road;
    /// In x and z. It curves through them.
    std::vector<glm::dvec2> points;
    double width = 3;
    /// See bankHeight().
    double falloff = 0.8;
    /// What a road is paved with, if anything, or a river's water.
    AssetId definition = AssetId::None;
};

/// Points along the curve through these, a quarter of a block apart.
std::vector<glm::dvec2> curveThrough(std::span<const glm::dvec2> points);

void layPath(Earthworks& works, const GroundPath& path);

} // namespace vx
