#include "core/light/wide_tree.h"

#include <algorithm>
#include <span>

namespace vx {

/// Splits by the surface area heuristic.
class WideTree::Builder {
public:
    explicit Builder(std::vector<WideNode>& nodes) : nodes_(nodes) {}

    std::uint32_t addNode(std::span<Item> items, int depth) {
        std::array<Group, WideNode::width> groups;
        int count = 0;
        if (std::ssize(items) <= WideNode::width) {
            for (; count < std::ssize(items); ++count) {
                groups[count] = groupOf(items.subspan(count, 1));
            }
        } else {
            groups[count++] = groupOf(items);
        }
        while (std::ssize(items) > count && count < WideNode::width) {
            const auto urge = [&](const Group& group) {
                return splitUrge(group, WideNode::width - count, depth >= freeDepth);
            };
            Group& chosen = *std::ranges::max_element(groups.begin(), groups.begin() + count, {}, urge);
            const std::size_t first = depth < freeDepth ? split(chosen.items) : chosen.items.size() / 2;
            groups[count++] = groupOf(chosen.items.subspan(first));
            chosen = groupOf(chosen.items.first(first));
        }
        const auto place = static_cast<std::uint32_t>(nodes_.size());
        nodes_.emplace_back();
        WideNode node{};
        for (int lane = 0; lane < WideNode::width; ++lane) {
            const Group& group = groups[lane];
            for (int axis = 0; axis < 3; ++axis) {
                node.planes[2 * axis][lane] = group.extent.low[axis];
                node.planes[2 * axis + 1][lane] = group.extent.high[axis];
            }
            if (group.items.size() == 1) {
                node.children[lane] = group.items[0].tag;
                node.leaves |= 1U << lane;
                node.solids |= (group.items[0].solid ? 1U : 0U) << lane;
            } else if (!group.items.empty()) {
                node.children[lane] = addNode(group.items, depth + 1);
            }
        }
        nodes_[place] = node;
        return place;
    }

private:
    struct Extent {
        glm::vec3 low{outOfReach};
        glm::vec3 high{-outOfReach};

        void add(glm::vec3 otherLow, glm::vec3 otherHigh) {
            low = glm::min(low, otherLow);
            high = glm::max(high, otherHigh);
        }
        float area() const {
            const glm::vec3 size = glm::max(high - low, 0.0F);
            return size.x * size.y + size.y * size.z + size.z * size.x;
        }
    };
    struct Group {
        std::span<Item> items;
        Extent extent;
    };

    static Group groupOf(std::span<Item> items) {
        Group group{items};
        for (const Item& item : items) {
            group.extent.add(item.low, item.high);
        }
        return group;
    }

    /// The largest first. A group that one node can hold is split only if that saves the node.
    static float splitUrge(const Group& group, int lanesLeft, bool byCount) {
        const std::ptrdiff_t count = std::ssize(group.items);
        if (count < 2 || byCount) {
            return count < 2 ? -1 : static_cast<float>(count);
        }
        return group.extent.area() * (count > WideNode::width || count - 1 <= lanesLeft ? 1 : 0.01F);
    }

    /// Puts one part first, and says how many it has.
    static std::size_t split(std::span<Item> items) {
        constexpr int mostBins = 16;
        const int bins = static_cast<int>(std::min<std::size_t>(mostBins, 2 + items.size()));
        Extent centres;
        for (const Item& item : items) {
            centres.add(item.low + item.high, item.low + item.high);
        }
        const glm::vec3 scale = (static_cast<float>(bins) - 0.01F) / glm::max(centres.high - centres.low, 1e-20F);
        const auto binsOf = [&](const Item& item) { return glm::ivec3((item.low + item.high - centres.low) * scale); };
        std::array<std::array<Extent, mostBins>, 3> extents;
        std::array<std::array<int, mostBins>, 3> counts{};
        for (const Item& item : items) {
            const glm::ivec3 bin = binsOf(item);
            for (int axis = 0; axis < 3; ++axis) {
                extents[axis][bin[axis]].add(item.low, item.high);
                ++counts[axis][bin[axis]];
            }
        }
        float least = std::numeric_limits<float>::infinity();
        int bestAxis = -1;
        int bestBin = 0;
        for (int axis = 0; axis < 3; ++axis) {
            std::array<float, mostBins> costFrom{};
            Extent after;
            for (int bin = bins - 1, count = 0; bin > 0; --bin) {
                after.add(extents[axis][bin].low, extents[axis][bin].high);
                count += counts[axis][bin];
                costFrom[bin] = after.area() * static_cast<float>(count);
            }
            Extent before;
            for (int bin = 1, count = 0; bin < bins; ++bin) {
                before.add(extents[axis][bin - 1].low, extents[axis][bin - 1].high);
                count += counts[axis][bin - 1];
                const float cost = before.area() * static_cast<float>(count) + costFrom[bin];
                if (count > 0 && count < std::ssize(items) && cost < least) {
                    least = cost;
                    bestAxis = axis;
                    bestBin = bin;
                }
            }
        }
        if (bestAxis < 0) {
            return items.size() / 2;
        }
        const auto isFirst = [&](const Item& item) { return binsOf(item)[bestAxis] < bestBin; };
        return std::partition(items.begin(), items.end(), isFirst) - items.begin();
    }

    std::vector<WideNode>& nodes_;
};

WideTree::WideTree(std::vector<Item> items) {
    nodes_.reserve(1 + items.size() / 4);
    Builder(nodes_).addNode(items, 0);
    nodes_.shrink_to_fit();
}

} // namespace vx
