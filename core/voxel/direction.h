#pragma once

#include <glm/vec3.hpp>

#include <array>
#include <cstdint>

namespace vx {

/// The way a face looks: +x, -x, +y, -y, +z, -z.
enum class Direction : std::uint8_t { Right, Left, Top, Bottom, Forward, Back };

inline constexpr std::array allDirections{Direction::Right,  Direction::Left,    Direction::Top,
                                          Direction::Bottom, Direction::Forward, Direction::Back};

constexpr int indexOf(Direction direction) {
    return static_cast<int>(direction);
}
constexpr int axisOf(Direction direction) {
    return indexOf(direction) / 2;
}
constexpr bool isPositive(Direction direction) {
    return indexOf(direction) % 2 == 0;
}
constexpr Direction directionAlong(int axis, bool positive) {
    return static_cast<Direction>(2 * axis + (positive ? 0 : 1));
}
constexpr Direction opposite(Direction direction) {
    return static_cast<Direction>(indexOf(direction) ^ 1);
}

inline glm::ivec3 normalOf(Direction direction) {
    glm::ivec3 normal(0);
    normal[axisOf(direction)] = isPositive(direction) ? 1 : -1;
    return normal;
}

/// A vector after quarter turns about y, counter-clockwise seen from above. Negative counts turn back.
template <class T>
glm::vec<3, T> turnedVector(glm::vec<3, T> v, int turns) {
    switch (turns & 3) {
    case 1: return {v.z, v.y, -v.x};
    case 2: return {-v.x, v.y, -v.z};
    case 3: return {-v.z, v.y, v.x};
    default: return v;
    }
}

/// Where a cell lands when its block turns about its own centre.
inline glm::ivec3 turnedCell(glm::ivec3 cell, int turns, int resolution) {
    return (turnedVector(2 * cell + 1 - resolution, turns) + resolution - 1) / 2;
}

constexpr Direction turnedDirection(Direction direction, int turns) {
    constexpr std::array next{Direction::Back,   Direction::Forward, Direction::Top,
                              Direction::Bottom, Direction::Right,   Direction::Left};
    for (int turn = 0; turn < (turns & 3); ++turn) {
        direction = next[indexOf(direction)];
    }
    return direction;
}

} // namespace vx
