#pragma once

#include "core/voxel/ray_walk.h"

#include <span>
#include <vector>

namespace vx {

/// A bounding volume hierarchy: finds the boxes that a ray crosses without trying them all.
class BoxTree {
public:
    struct Item {
        glm::dvec3 low{0};
        glm::dvec3 high{0};
        int number = 0;
    };

    BoxTree() = default;
    explicit BoxTree(std::vector<Item> items);

    /// Calls `visit(number)` for each box that the ray crosses before `reach()`, roughly nearest first.
    /// Visits may shorten the reach.
    template <class Reach, class Visit>
    void forEachCrossed(const Ray& ray, const Reach& reach, const Visit& visit) const {
        if (nodes_.empty()) {
            return;
        }
        const RayWalk walk(ray);
        std::array<int, 64> pending;
        pending[0] = 0;
        for (int count = 1; count > 0;) {
            const int index = pending[--count];
            const Node& node = nodes_[index];
            if (walk.clip({.exit = reach()}, node.box.low, node.box.high).empty()) {
                continue;
            }
            if (node.secondChild == 0) {
                visit(node.box.number);
                continue;
            }
            const bool firstIsNearer = ray.direction[node.splitAxis] >= 0;
            pending[count++] = firstIsNearer ? node.secondChild : index + 1;
            pending[count++] = firstIsNearer ? index + 1 : node.secondChild;
        }
    }

private:
    struct Node {
        Item box;
        /// 0 for a leaf. The first child follows its parent.
        int secondChild = 0;
        int splitAxis = 0;
    };

    void addNodes(std::span<Item> items);

    std::vector<Node> nodes_;
};

} // namespace vx
