#include "core/placement/rotations.h"

#include <algorithm>
#include <cmath>

namespace vx {

glm::dquat quarterTurns(int turns) {
    return fromEulerAngles({0, 90 * (turns & 3), 0});
}

glm::dmat3 uprightTurn(UpAxis up) {
    switch (up) {
    case UpAxis::Z: return {{1, 0, 0}, {0, 0, -1}, {0, 1, 0}};
    case UpAxis::X: return {{0, 1, 0}, {-1, 0, 0}, {0, 0, 1}};
    case UpAxis::Y: break;
    }
    return glm::dmat3(1);
}

glm::dvec3 eulerAngles(const glm::dquat& rotation) {
    const glm::dmat3 m = glm::mat3_cast(glm::normalize(rotation));
    const double x = std::asin(std::clamp(-m[2][1], -1.0, 1.0));
    if (std::abs(m[2][1]) > 1 - 1e-10) {
        return glm::degrees(glm::dvec3(x, std::atan2(-m[0][2], m[0][0]), 0));
    }
    return glm::degrees(glm::dvec3(x, std::atan2(m[2][0], m[2][2]), std::atan2(m[0][1], m[1][1])));
}

glm::dquat fromEulerAngles(glm::dvec3 degrees) {
    const glm::dvec3 angles = glm::radians(degrees);
    glm::dquat rotation = glm::angleAxis(angles.y, glm::dvec3(0, 1, 0)) *
                          glm::angleAxis(angles.x, glm::dvec3(1, 0, 0)) * glm::angleAxis(angles.z, glm::dvec3(0, 0, 1));
    for (int part = 0; part < 4; ++part) {
        rotation[part] = std::abs(rotation[part]) < 1e-14 ? 0 : rotation[part]; // Files should not say 6e-17.
    }
    return rotation;
}

} // namespace vx
