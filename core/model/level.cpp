#include "core/model/level.h"

#include <cmath>

namespace vx {

glm::dmat4 Instance::transform(glm::dvec3 pivot) const {
    glm::dmat3 linear = glm::mat3_cast(glm::normalize(rotation));
    for (int column = 0; column < 3; ++column) {
        for (int row = 0; row < 3; ++row) {
            // A quarter turn has no exact quaternion, and files often give it to a few digits only.
            double& entry = linear[column][row];
            if (std::abs(entry - std::round(entry)) < (std::abs(entry) < 0.5 ? 1e-6 : 1e-12)) {
                entry = std::round(entry);
            }
        }
        linear[column] *= scale[column];
    }
    glm::dmat4 matrix(linear);
    matrix[3] = glm::dvec4(position - linear * pivot, 1);
    return matrix;
}

} // namespace vx
