#pragma once

#include "core/model/project.h"

namespace vx {

/// A move, a flip or a quarter turn.
struct Motion {
    enum class Kind : std::uint8_t { Move, Flip, Turn };

    Kind kind = Kind::Move;
    int axis = 0;
    glm::ivec3 offset{0};

    static Motion move(glm::ivec3 by) { return {Kind::Move, 0, by}; }
    static Motion flip(int along) { return {Kind::Flip, along}; }
    /// Counter-clockwise, seen from the positive end of the axis.
    static Motion turn(int about) { return {Kind::Turn, about}; }

    /// Flips and turns keep the centre of `frame` as nearly as whole positions allow; four turns give it back exactly.
    Box of(const Box& box, const Box& frame) const;
    /// The block with its cells flipped or turned. It keeps a shared shape where some turn of that serves.
    Block of(const Block& block, const Project& project) const;
};

} // namespace vx
