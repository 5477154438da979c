#pragma once

#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>

namespace vx {

/// Scales, then rotates, then moves.
struct Pose {
    glm::dvec3 position{0};
    glm::dquat rotation{1, 0, 0, 0};
    /// A negative factor mirrors.
    glm::dvec3 scale{1};

    /// Quarter turns come out exact.
    glm::dmat4 matrix() const;
    /// The nearest one, which is exact unless the transform shears. A mirror becomes one negative factor: the one that
    /// `like` has, if that will do.
    static Pose of(const glm::dmat4& transform, glm::dvec3 like = glm::dvec3(1));
    /// Without the noise that taking a matrix apart leaves in round numbers.
    Pose tidied() const;

    bool operator==(const Pose&) const = default;
};

/// Whether it leaves the axes no longer square to each other, as a turn within an uneven scale does.
bool isSheared(const glm::dmat4& transform);

} // namespace vx
