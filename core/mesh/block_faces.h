#pragma once

#include "core/model/surface.h"

#include <cstring>

namespace vx {

inline constexpr int maxResolution = validResolutions.back();

template <int Side>
using RowOf = std::conditional_t<(Side > 16), std::uint32_t, std::uint16_t>;
template <int Side>
constexpr auto fullRow = static_cast<RowOf<Side>>(~std::uint64_t{0} >> (64 - Side));

/// Shape::row with the resolution known, which lets the compiler vectorise the loops around it.
template <int Side>
RowOf<Side> filledRow(const std::uint64_t* bits, int y, int z) {
    const int index = (y * Side + z) * Side;
    if constexpr (Side >= 16) {
        RowOf<Side> row = 0;
        std::memcpy(&row, reinterpret_cast<const char*>(bits) + index / 8, sizeof(row));
        return row;
    }
    return bits[index >> 6] >> (index & 63) & fullRow<Side>;
}

/// The visible faces of one layer of a block. Bit u of row v is a face; see planeAxes().
struct FaceLayer {
    Direction direction = Direction::Top;
    /// The cells' coordinate along the direction's axis, within the block.
    int layer = 0;
    /// These cells have see-through palette colours.
    bool glass = false;
    /// The first `resolution` rows count.
    std::array<std::uint32_t, maxResolution> rows;
};

/// By direction; null where there is no block.
using Neighbours = std::array<const ResolvedBlock*, 6>;

/// Finds a block's faces by bit operations on whole rows. Keep one for many blocks: it holds the working memory.
class FaceFinder {
public:
    /// The layers that have any face. Valid until the next call. A billboard has none.
    /// With `closeEach`, see-through cells keep their faces against other kinds, so that each kind is a closed surface.
    std::span<const FaceLayer> find(const ResolvedBlock& block, const Neighbours& neighbours, bool closeEach = false);

private:
    template <int Side>
    void findAt(const ResolvedBlock& block, const Neighbours& neighbours, bool closeEach);

    /// Room for both kinds of cell in every layer and direction.
    std::array<FaceLayer, 2 * 6 * maxResolution> layers_;
    std::size_t count_ = 0;
};

/// The cells of one row of a block that have see-through palette colours.
std::uint32_t glassRow(const ResolvedBlock& block, int y, int z);

} // namespace vx
