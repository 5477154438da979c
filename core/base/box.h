#pragma once

#include <glm/glm.hpp>

#include <cstdint>
#include <tuple>

namespace vx {

/// The whole positions from `low` up to, but not including, `high`.
struct Box {
    glm::ivec3 low{0};
    glm::ivec3 high{0};

    static Box around(glm::ivec3 at) { return {at, at + 1}; }
    /// The smallest box that holds both positions.
    static Box between(glm::ivec3 a, glm::ivec3 b) { return {glm::min(a, b), glm::max(a, b) + 1}; }

    bool empty() const { return high.x <= low.x || high.y <= low.y || high.z <= low.z; }
    glm::ivec3 size() const { return empty() ? glm::ivec3(0) : high - low; }
    std::int64_t volume() const { return std::int64_t{size().x} * size().y * size().z; }
    bool contains(glm::ivec3 at) const {
        return at.x >= low.x && at.y >= low.y && at.z >= low.z && at.x < high.x && at.y < high.y && at.z < high.z;
    }

    Box united(const Box& other) const {
        if (empty() || other.empty()) {
            return empty() ? other : *this;
        }
        return {glm::min(low, other.low), glm::max(high, other.high)};
    }
    Box intersected(const Box& other) const { return {glm::max(low, other.low), glm::min(high, other.high)}; }
    Box moved(glm::ivec3 by) const { return {low + by, high + by}; }
    Box grown(int by) const { return {low - by, high + by}; }
    Box scaled(int by) const { return {low * by, high * by}; }
    /// The cubes of 2^shift positions a side that this box touches, such as the blocks of a box of cells.
    Box coarsened(int shift) const { return empty() ? Box{} : Box{low >> shift, ((high - 1) >> shift) + 1}; }

    /// Visits x fastest, then z, then y: the order of cells in a shape and of blocks in a file.
    template <class Visit>
    void forEach(const Visit& visit) const {
        for (int y = low.y; y < high.y; ++y) {
            for (int z = low.z; z < high.z; ++z) {
                for (int x = low.x; x < high.x; ++x) {
                    visit(glm::ivec3(x, y, z));
                }
            }
        }
    }

    bool operator==(const Box&) const = default;
};

/// The order of Box::forEach.
struct PositionLess {
    bool operator()(glm::ivec3 a, glm::ivec3 b) const { return std::tie(a.y, a.z, a.x) < std::tie(b.y, b.z, b.x); }
};

} // namespace vx
