#include "core/tools/voxel_set.h"

#include <algorithm>
#include <bit>

namespace vx {
namespace {

/// Calls `visit(row, bits)` for the part of a box that lies in the brick at `position`.
template <class Visit>
void forEachBrickRow(const Box& box, glm::ivec3 position, const Visit& visit) {
    const Box part = box.moved(-position * 16).intersected({{0, 0, 0}, {16, 16, 16}});
    const auto bits = static_cast<std::uint16_t>((1U << part.high.x) - (1U << part.low.x));
    for (int y = part.low.y; y < part.high.y; ++y) {
        for (int z = part.low.z; z < part.high.z; ++z) {
            visit(z + 16 * y, bits);
        }
    }
}

} // namespace

bool VoxelSet::contains(glm::ivec3 at) const {
    const auto found = bricks_.find(at >> 4);
    return found != bricks_.end() && (found->second[(at.z & 15) + 16 * (at.y & 15)] >> (at.x & 15) & 1) != 0;
}

std::int64_t VoxelSet::count() const {
    std::int64_t total = 0;
    for (const auto& [position, brick] : bricks_) {
        for (const std::uint16_t row : brick) {
            total += std::popcount(row);
        }
    }
    return total;
}

Box VoxelSet::bounds() const {
    Box all;
    for (const auto& [position, brick] : bricks_) {
        if (all.united(Box::around(position).scaled(16)) == all) {
            continue;
        }
        for (int row = 0; row < 256; ++row) {
            const Box span{{std::countr_zero(brick[row]), row / 16, row % 16},
                           {std::bit_width(brick[row]), row / 16 + 1, row % 16 + 1}};
            all = all.united(span.moved(position * 16));
        }
    }
    return all;
}

void VoxelSet::insert(const Box& box) {
    box.coarsened(4).forEach([&](glm::ivec3 position) {
        Brick& brick = bricks_[position];
        forEachBrickRow(box, position, [&](int row, std::uint16_t bits) { brick[row] |= bits; });
    });
}

void VoxelSet::insert(const VoxelSet& other) {
    for (const auto& [position, added] : other.bricks_) {
        Brick& brick = bricks_[position];
        std::ranges::transform(brick, added, brick.begin(), std::bit_or{});
    }
}

void VoxelSet::erase(const Box& box) {
    box.coarsened(4).forEach([&](glm::ivec3 position) {
        if (const auto found = bricks_.find(position); found != bricks_.end()) {
            forEachBrickRow(box, position, [&](int row, std::uint16_t bits) { found->second[row] &= ~bits; });
            if (found->second == Brick{}) {
                bricks_.erase(found);
            }
        }
    });
}

void VoxelSet::erase(const VoxelSet& other) {
    for (const Box& box : other.boxes()) {
        erase(box);
    }
}

std::vector<Box> VoxelSet::bricks() const {
    std::vector<Box> all;
    all.reserve(bricks_.size());
    for (const auto& [position, brick] : bricks_) {
        all.push_back(Box::around(position).scaled(16));
    }
    std::ranges::sort(all, PositionLess{}, &Box::low);
    return all;
}

std::vector<Box> VoxelSet::boxes() const {
    std::vector<Box> all;
    for (const Box& brick : bricks()) {
        takeBoxes(bricks_.at(brick.low >> 4), brick.low, all);
    }
    return all;
}

void VoxelSet::takeBoxes(Brick brick, glm::ivec3 origin, std::vector<Box>& boxes) {
    for (int row = 0; row < 256; ++row) {
        while (brick[row] != 0) {
            const int x = std::countr_zero(brick[row]);
            const int width = std::countr_one(static_cast<std::uint16_t>(brick[row] >> x));
            const auto holdsRun = [run = ((1U << width) - 1) << x](std::uint16_t bits) { return (bits & run) == run; };
            Box box{{x, row / 16, row % 16}, {x + width, row / 16 + 1, row % 16 + 1}};
            while (box.high.z < 16 && holdsRun(brick[box.high.z + 16 * box.low.y])) {
                ++box.high.z;
            }
            while (box.high.y < 16 &&
                   std::ranges::all_of(std::span(brick).subspan(box.low.z + 16 * box.high.y, box.size().z), holdsRun)) {
                ++box.high.y;
            }
            forEachBrickRow(box, {0, 0, 0}, [&](int taken, std::uint16_t bits) { brick[taken] &= ~bits; });
            boxes.push_back(box.moved(origin));
        }
    }
}

VoxelSet VoxelSet::shell(Direction direction) const {
    VoxelSet rest = *this;
    for (const Box& box : boxes()) {
        rest.erase(box.moved(-normalOf(direction)));
    }
    return rest;
}

VoxelSet VoxelSet::grown(int by) const {
    VoxelSet larger;
    for (const Box& box : boxes()) {
        larger.insert(box.grown(by));
    }
    return larger;
}

} // namespace vx
