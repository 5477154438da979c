#pragma once

#include "core/base/hash.h"
#include "core/voxel/grid.h"

namespace vx {

/// A number for one position that looks random, and stays the same throughout a gesture.
inline std::uint64_t rollAt(glm::ivec3 at, std::uint64_t seed) {
    return mixHash(mixHash(PositionHash{}(at), seed), seed) >> 16;
}

/// From -1 to 1. It changes smoothly, about once in each unit of length.
inline double noiseAt(glm::dvec3 point, std::uint64_t seed) {
    const glm::dvec3 corner = glm::floor(point);
    const glm::dvec3 part = glm::smoothstep(0.0, 1.0, point - corner);
    double sum = 0;
    Box{{}, glm::ivec3(2)}.forEach([&](glm::ivec3 step) {
        const glm::dvec3 weight = glm::mix(1.0 - part, part, glm::dvec3(step));
        sum += weight.x * weight.y * weight.z *
               (static_cast<double>(rollAt(glm::ivec3(corner) + step, seed) % 2001) / 1000 - 1);
    });
    return sum;
}

} // namespace vx
