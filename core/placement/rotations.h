#pragma once

#include "core/model/level.h"

namespace vx {

/// About y, counter-clockwise seen from above.
glm::dquat quarterTurns(int turns);
/// Turns the axis `up` into +y. It keeps handedness, and its inverse turns +y into that axis.
glm::dmat3 uprightTurn(UpAxis up);
/// In degrees, applied about z, then x, then y, so that y alone is the heading.
glm::dvec3 eulerAngles(const glm::dquat& rotation);
glm::dquat fromEulerAngles(glm::dvec3 degrees);

} // namespace vx
