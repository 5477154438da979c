#include "core/tools/brush_shapes.h"

#include <cmath>

namespace vx {

VoxelSet roundedBox(const Box& box, int straightAxis) {
    const glm::ivec3 size = box.size();
    // The middle rows count as the centre, so that they always reach the sides. The radius is a little short, which
    // keeps small circles from turning into squares.
    const auto squaredOffset = [&](int axis, int index) {
        const double offset = index + 0.5 - size[axis] / 2.0;
        const double radius = size[axis] / 2.0 - 0.1;
        return axis == straightAxis ? 0 : (offset * offset - (size[axis] % 2 == 0 ? 0.25 : 0)) / (radius * radius);
    };
    VoxelSet inside;
    for (int y = 0; y < size.y; ++y) {
        for (int z = 0; z < size.z; ++z) {
            const double room = 1 - squaredOffset(1, y) - squaredOffset(2, z);
            int x = 0;
            while (2 * x < size.x && squaredOffset(0, x) > room) {
                ++x;
            }
            inside.insert(Box{{x, y, z}, {size.x - x, y + 1, z + 1}}.moved(box.low));
        }
    }
    return inside;
}

std::vector<glm::ivec3> lineBetween(glm::ivec3 from, glm::ivec3 to) {
    const glm::ivec3 reach = glm::abs(to - from);
    const int steps = std::max({reach.x, reach.y, reach.z});
    std::vector<glm::ivec3> line{from};
    for (int step = 1; step <= steps; ++step) {
        line.push_back(from + glm::ivec3(glm::round(glm::dvec3(to - from) * (static_cast<double>(step) / steps))));
    }
    return line;
}

} // namespace vx
