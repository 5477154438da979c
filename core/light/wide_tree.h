#pragma once

#include <glm/glm.hpp>

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#if defined(__x86_64__) && defined(__GNUC__)
#include <immintrin.h>
#define VX_HAS_AVX2_LANES 1
#endif

namespace vx {

inline constexpr float outOfReach = 1e30F;

/// Eight boxes side by side, so that one vector instruction works on them all.
struct alignas(64) WideNode {
    static constexpr int width = 8;

    /// Low x, high x, low y, and so on. An unused lane is inside out.
    std::array<std::array<float, width>, 6> planes;
    /// The place of an inner node, or a leaf's tag.
    std::array<std::uint32_t, width> children;
    /// A bit for each lane.
    std::uint32_t solids = 0;
    std::uint32_t leaves = 0;

    glm::vec3 low(int lane) const { return {planes[0][lane], planes[2][lane], planes[4][lane]}; }
    glm::vec3 high(int lane) const { return {planes[1][lane], planes[3][lane], planes[5][lane]}; }
};

/// A ray, made ready for many box tests.
struct WideRay {
    WideRay(glm::vec3 from, glm::vec3 along) : origin(from), direction(along) {
        for (int axis = 0; axis < 3; ++axis) {
            // A ray along a plane leans away from it by too little to matter, which avoids 0 x infinity.
            inverse[axis] = 1 / (std::abs(along[axis]) >= 1e-18F ? along[axis] : 1e-18F);
            nearPlanes[axis] = 2 * axis + (inverse[axis] < 0 ? 1 : 0);
        }
        shift = -origin * inverse;
    }

    glm::vec3 origin;
    glm::vec3 direction;
    /// A plane at p is crossed at p * inverse + shift.
    glm::vec3 inverse;
    glm::vec3 shift;
    std::array<unsigned, 3> nearPlanes;
};

using LaneDistances = std::array<float, WideNode::width>;

/// For any processor.
struct PlainLanes {
    /// A bit for each box that the ray is in somewhere before `reach`. `enter` hears where, which is never below 0.
    static unsigned crossed(const WideNode& node, const WideRay& ray, float reach, LaneDistances& enter) {
        LaneDistances leave;
        enter.fill(0);
        leave.fill(reach);
        for (int axis = 0; axis < 3; ++axis) {
            const auto& nearer = node.planes[ray.nearPlanes[axis]];
            const auto& farther = node.planes[ray.nearPlanes[axis] ^ 1];
            for (int lane = 0; lane < WideNode::width; ++lane) {
                enter[lane] = std::max(enter[lane], nearer[lane] * ray.inverse[axis] + ray.shift[axis]);
                leave[lane] = std::min(leave[lane], farther[lane] * ray.inverse[axis] + ray.shift[axis]);
            }
        }
        unsigned mask = 0;
        for (int lane = 0; lane < WideNode::width; ++lane) {
            mask |= (enter[lane] <= leave[lane] ? 1U : 0U) << lane;
        }
        return mask;
    }
};

#ifdef VX_HAS_AVX2_LANES
struct Avx2Lanes {
    [[gnu::target("avx2,fma")]] static unsigned crossed(const WideNode& node, const WideRay& ray, float reach,
                                                        LaneDistances& enter) {
        __m256 first = _mm256_setzero_ps();
        __m256 last = _mm256_set1_ps(reach);
        for (int axis = 0; axis < 3; ++axis) {
            const __m256 inverse = _mm256_set1_ps(ray.inverse[axis]);
            const __m256 shift = _mm256_set1_ps(ray.shift[axis]);
            const __m256 nearer = _mm256_load_ps(node.planes[ray.nearPlanes[axis]].data());
            const __m256 farther = _mm256_load_ps(node.planes[ray.nearPlanes[axis] ^ 1].data());
            first = _mm256_max_ps(first, _mm256_fmadd_ps(nearer, inverse, shift));
            last = _mm256_min_ps(last, _mm256_fmadd_ps(farther, inverse, shift));
        }
        _mm256_storeu_ps(enter.data(), first);
        return _mm256_movemask_ps(_mm256_cmp_ps(first, last, _CMP_LE_OQ));
    }
};
#endif

/// A bounding volume hierarchy with eight children to a node. A solid leaf is its own box, so a ray that crosses the
/// box has hit it, with no further test.
class WideTree {
public:
    struct Item {
        glm::vec3 low{0};
        glm::vec3 high{0};
        std::uint32_t tag = 0;
        bool solid = false;
    };
    struct Leaf {
        const WideNode* node = nullptr;
        int lane = 0;

        explicit operator bool() const { return node != nullptr; }
        std::uint32_t tag() const { return node->children[lane]; }
        glm::vec3 low() const { return node->low(lane); }
        glm::vec3 high() const { return node->high(lane); }
    };

    /// It always has a root.
    explicit WideTree(std::vector<Item> items = {});

    /// Each comes before those below it.
    const std::vector<WideNode>& nodes() const { return nodes_; }

    /// Shortens `reach` to the nearest solid that the ray enters, and calls `visit(Leaf)`, roughly nearest first, with
    /// the other leaves before that. Visits may shorten it too. Returns the solid, unless they did.
    template <class Lanes, class Visit>
    Leaf nearest(const WideRay& ray, float& reach, const Visit& visit) const;

    /// Whether the ray meets a solid, or a leaf for which `stops(Leaf)` is true. They come in any order.
    template <class Lanes, class Stops>
    bool blocks(const WideRay& ray, float reach, const Stops& stops) const;

private:
    /// Below this depth, the builder halves what is left, so no tree is deeper than twice this.
    static constexpr int freeDepth = 16;
    static constexpr int mostPending = 2 * freeDepth * WideNode::width;
    static constexpr std::uint32_t leafMark = 1U << 31;

    class Builder;

    std::vector<WideNode> nodes_;
};

template <class Lanes, class Visit>
WideTree::Leaf WideTree::nearest(const WideRay& ray, float& reach, const Visit& visit) const {
    // A distance is the upper half of each entry, so that entries sort as whole numbers.
    std::array<std::uint64_t, mostPending> pending;
    const auto distanceOf = [](std::uint64_t entry) { return std::bit_cast<float>(std::uint32_t(entry >> 32)); };
    const WideNode* nodes = nodes_.data();
    int count = 0;
    Leaf found;
    float foundAt = -1;
    for (std::uint32_t place = 0;;) {
        if ((place & leafMark) != 0) {
            visit(Leaf{nodes + ((place & ~leafMark) >> 3), static_cast<int>(place & 7)});
        } else {
            const WideNode& node = nodes[place];
            LaneDistances enter;
            const unsigned crossed = Lanes::crossed(node, ray, reach, enter);
            for (unsigned left = crossed & node.solids; left != 0; left &= left - 1) {
                if (const int lane = std::countr_zero(left); enter[lane] < reach && enter[lane] > 0) {
                    foundAt = reach = enter[lane];
                    found = {&node, lane};
                }
            }
            if (unsigned left = crossed & ~node.solids; left != 0) {
                const auto entryOf = [&](int lane) {
                    const std::uint32_t child =
                        (node.leaves >> lane & 1) != 0 ? leafMark | place << 3 | lane : node.children[lane];
                    return std::uint64_t{std::bit_cast<std::uint32_t>(enter[lane]) & ~leafMark} << 32 | child;
                };
                std::uint64_t first = entryOf(std::countr_zero(left));
                const int bottom = count;
                while ((left &= left - 1) != 0) {
                    const std::uint64_t other = entryOf(std::countr_zero(left));
                    std::uint64_t later = std::max(first, other);
                    first = std::min(first, other);
                    for (int at = bottom; at < count; ++at) {
                        const std::uint64_t held = pending[at];
                        pending[at] = std::max(held, later);
                        later = std::min(held, later);
                    }
                    pending[count++] = later;
                }
                place = static_cast<std::uint32_t>(first);
                continue;
            }
        }
        do {
            if (count == 0) {
                return foundAt == reach ? found : Leaf{};
            }
        } while (distanceOf(pending[--count]) >= reach);
        place = static_cast<std::uint32_t>(pending[count]);
    }
}

template <class Lanes, class Stops>
bool WideTree::blocks(const WideRay& ray, float reach, const Stops& stops) const {
    std::array<std::uint32_t, mostPending> pending;
    const WideNode* nodes = nodes_.data();
    int count = 0;
    for (const WideNode* node = nodes;;) {
        LaneDistances enter;
        const unsigned crossed = Lanes::crossed(*node, ray, reach, enter);
        if ((crossed & node->solids) != 0) {
            return true;
        }
        for (unsigned left = crossed & node->leaves; left != 0; left &= left - 1) {
            if (stops(Leaf{node, std::countr_zero(left)})) {
                return true;
            }
        }
        if (unsigned left = crossed & ~node->leaves; left != 0) {
            const std::uint32_t first = node->children[std::countr_zero(left)];
            while ((left &= left - 1) != 0) {
                pending[count++] = node->children[std::countr_zero(left)];
            }
            node = nodes + first;
        } else if (count > 0) {
            node = nodes + pending[--count];
        } else {
            return false;
        }
    }
}

} // namespace vx
