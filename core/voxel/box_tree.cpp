#include "core/voxel/box_tree.h"

namespace vx {

BoxTree::BoxTree(std::vector<Item> items) {
    if (!items.empty()) {
        nodes_.reserve(2 * items.size());
        addNodes(items);
    }
}

void BoxTree::addNodes(std::span<Item> items) {
    Item around = items.front();
    for (const Item& item : items) {
        around.low = glm::min(around.low, item.low);
        around.high = glm::max(around.high, item.high);
    }
    const glm::dvec3 size = around.high - around.low;
    const int axis = size.x >= size.y && size.x >= size.z ? 0 : (size.y >= size.z ? 1 : 2);
    const std::size_t place = nodes_.size();
    nodes_.push_back({around, 0, axis});
    if (items.size() > 1) {
        const std::size_t half = items.size() / 2;
        std::ranges::nth_element(items, items.begin() + half, {},
                                 [axis](const Item& item) { return item.low[axis] + item.high[axis]; });
        addNodes(items.first(half));
        nodes_[place].secondChild = static_cast<int>(nodes_.size());
        addNodes(items.subspan(half));
    }
}

} // namespace vx
