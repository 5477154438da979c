#include "core/model/pose.h"

#include <cmath>

namespace vx {

glm::dmat4 Pose::matrix() const {
    glm::dmat3 linear = glm::mat3_cast(glm::normalize(rotation));
    for (int column = 0; column < 3; ++column) {
        for (int row = 0; row < 3; ++row) {
            // A quarter turn has no exact quaternion, and files often give it to a few digits only.
            double& entry = linear[column][row];
            const double size = std::abs(entry);
            if (size < 1e-6) {
                entry = 0;
            } else if (size > 1 - 1e-12) {
                entry = std::copysign(1.0, entry);
            }
        }
        linear[column] *= scale[column];
    }
    glm::dmat4 result(linear);
    result[3] = glm::dvec4(position, 1);
    return result;
}

Pose Pose::of(const glm::dmat4& transform, glm::dvec3 like) {
    const glm::dmat3 turn(transform);
    Pose pose{.position = transform[3], .scale = {glm::length(turn[0]), glm::length(turn[1]), glm::length(turn[2])}};
    const bool mirrors = glm::determinant(turn) < 0;
    if (mirrors == (like.x * like.y * like.z < 0)) {
        pose.scale = glm::mix(pose.scale, -pose.scale, glm::lessThan(like, glm::dvec3(0)));
    } else if (mirrors) { // Mirroring the axis that is already reversed leaves a plain mirror without a rotation.
        pose.scale[turn[1][1] < 0 ? 1 : (turn[2][2] < 0 ? 2 : 0)] *= -1;
    }
    if (pose.scale.x * pose.scale.y * pose.scale.z != 0) {
        const glm::dmat3 unscaled(turn[0] / pose.scale.x, turn[1] / pose.scale.y, turn[2] / pose.scale.z);
        pose.rotation = glm::normalize(glm::quat_cast(unscaled));
    }
    return pose;
}

Pose Pose::tidied() const {
    const auto tidy = [](auto value) { return glm::round(value * 1e9) / 1e9 + 0.0; };
    return {tidy(position), {tidy(rotation.w), tidy(rotation.x), tidy(rotation.y), tidy(rotation.z)}, tidy(scale)};
}

bool isSheared(const glm::dmat4& transform) {
    for (int axis = 0; axis < 3; ++axis) {
        const glm::dvec4& one = transform[axis];
        const glm::dvec4& other = transform[(axis + 1) % 3];
        if (std::abs(glm::dot(one, other)) > 1e-5 * glm::length(one) * glm::length(other)) {
            return true;
        }
    }
    return false;
}

} // namespace vx
