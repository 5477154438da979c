#pragma once

#include "core/mesh/occlusion.h"

namespace vx {

/// cornerOcclusion() for every pattern of the nine cells, three bits to a row.
inline constexpr std::array<std::uint8_t, 512> occlusionOfPattern = [] {
    std::array<std::uint8_t, 512> table{};
    for (unsigned pattern = 0; pattern < table.size(); ++pattern) {
        table[pattern] = cornerOcclusion([&](int u, int v) { return (pattern >> (3 * v + u + 4) & 1) != 0; });
    }
    return table;
}();

/// The occluding cells of one block of `Side`³ cells and of a shell one cell thick around it.
template <int Side>
class Occluders {
public:
    using Row = std::conditional_t<(Side > 16), std::uint64_t, std::uint32_t>;
    /// Bit u + 1 of row v + 1 is the cell (u, v); see planeAxes(). Two spare rows let loops work on whole vectors.
    using Layer = std::array<Row, Side + 4>;

    /// `blockAt(offset)` gives the block itself and its 26 neighbours.
    template <class BlockAt>
    void gather(const BlockAt& blockAt) {
        along_[1] = {};
        Box::around({0, 0, 0}).grown(1).forEach([&](glm::ivec3 offset) {
            if (const ResolvedBlock* block = blockAt(offset); block != nullptr && castsOcclusion(*block)) {
                add(*block, offset);
            }
        });
        for (int y = 0; y < Side + 2; ++y) {
            for (int z = 0; z < Side + 2; ++z) {
                along_[2][z][y] = along_[1][y][z];
            }
        }
        slicedAlongX_ = 0;
    }

    /// `layer` is from -1 to `Side`.
    const Layer& across(int axis, int layer) {
        const int place = layer + 1;
        if (axis == 0 && (slicedAlongX_ >> place & 1) == 0) {
            slicedAlongX_ |= Row{1} << place;
            Layer slice{};
            for (int z = Side + 1; z >= 0; --z) {
                for (std::size_t y = 0; y < slice.size(); ++y) {
                    slice[y] = slice[y] << 1 | (along_[2][z][y] >> place & 1);
                }
            }
            along_[0][place] = slice;
        }
        return along_[axis][place];
    }

private:
    void add(const ResolvedBlock& block, glm::ivec3 offset) {
        const glm::ivec3 origin = offset * Side + 1;
        const Box cells = block.shape->bounds().intersected({-origin, Side + 2 - origin});
        const std::uint64_t* bits = block.shape->bits().data();
        const auto addRows = [&](const auto& rowAt) {
            const int down = std::max(-origin.x, 0);
            const int up = std::max(origin.x, 0);
            for (int y = cells.low.y; y < cells.high.y; ++y) {
                Row* rows = along_[1][origin.y + y].data();
                if (offset.z != 0) {
                    rows[origin.z + cells.low.z] |= Row{rowAt(y, cells.low.z)} >> down << up;
                    continue;
                }
                for (int z = 0; z < Side; ++z) {
                    rows[z + 1] |= Row{rowAt(y, z)} >> down << up;
                }
            }
        };
        if (!cells.empty() && block.hasGlass) {
            addRows([&](int y, int z) { return block.shape->row(y, z) & ~glassRow(block, y, z); });
        } else if (!cells.empty()) {
            addRows([bits](int y, int z) { return filledRow<Side>(bits, y, z); });
        }
    }

    /// Slices along x are made when they are asked for.
    std::array<std::array<Layer, Side + 2>, 3> along_{};
    Row slicedAlongX_ = 0;
};

} // namespace vx
