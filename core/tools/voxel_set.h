#pragma once

#include "core/base/box.h"
#include "core/base/hash.h"
#include "core/voxel/direction.h"

#include <array>
#include <unordered_map>
#include <vector>

namespace vx {

/// A sparse set of positions, a bit each: what a brush covers, or what is selected.
class VoxelSet {
public:
    VoxelSet() = default;
    explicit VoxelSet(const Box& box) { insert(box); }
    explicit VoxelSet(const std::vector<Box>& boxes) {
        for (const Box& box : boxes) {
            insert(box);
        }
    }

    bool empty() const { return bricks_.empty(); }
    bool contains(glm::ivec3 at) const;
    std::int64_t count() const;
    Box bounds() const;

    void insert(const Box& box);
    void insert(const VoxelSet& other);
    void erase(const Box& box);
    void erase(const VoxelSet& other);

    /// The set as a few boxes that do not overlap, in a stable order. None crosses a multiple of 16.
    std::vector<Box> boxes() const;
    /// With all that lies this near, diagonals included.
    VoxelSet grown(int by) const;
    /// Cubes of 16 a side that hold it all, in order.
    std::vector<Box> bricks() const;
    template <class Visit>
    void forEach(const Visit& visit) const {
        for (const Box& box : boxes()) {
            box.forEach(visit);
        }
    }
    /// The members whose neighbour in that direction is not one.
    VoxelSet shell(Direction direction) const;

    bool operator==(const VoxelSet&) const = default;

private:
    /// 16³ positions: a row of bits along x for each z + 16 y. Never all zero.
    using Brick = std::array<std::uint16_t, 256>;

    static void takeBoxes(Brick brick, glm::ivec3 origin, std::vector<Box>& boxes);

    std::unordered_map<glm::ivec3, Brick, PositionHash> bricks_;
};

} // namespace vx
