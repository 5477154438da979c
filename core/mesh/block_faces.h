#pragma once

#include "core/model/surface.h"

namespace vx {

inline constexpr int maxResolution = validResolutions.back();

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
