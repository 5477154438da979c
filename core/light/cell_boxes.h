#pragma once

#include "core/model/surface.h"

namespace vx {

/// What a ray must do where it meets a box. Shared stands for the boxes of a shape that is stored only once.
enum class Stuff : std::uint8_t { Nothing, Solid, Cutout, Plant, Clear, Cloud, Shared };

/// A stuff and its sort. Cells of one filling have no faces between them.
struct Filling {
    static constexpr float cloudSteps = 1 << 20;

    Stuff stuff = Stuff::Nothing;
    /// Of Clear, its definition or 0; of Cloud, its density in cloudSteps; of Shared, the shape's number.
    std::uint32_t sort = 0;

    std::uint32_t tag() const { return sort << 3 | static_cast<std::uint32_t>(stuff); }
    static Filling ofTag(std::uint32_t tag) { return {static_cast<Stuff>(tag & 7), tag >> 3}; }
    auto operator<=>(const Filling&) const = default;
};

/// Of a cell with this value, which may be `emptyCell`.
Filling fillingOf(const ResolvedBlock& block, CellValue value);

struct CellBox {
    Box box;
    Filling filling;
};

/// A cube of at most 32 a side, as a row of bits along x for each y and z.
class BitCube {
public:
    explicit BitCube(int side) : side_(side), rows_(static_cast<std::size_t>(side) * side) {}

    std::uint32_t& row(int y, int z) { return rows_[y * side_ + z]; }
    /// Boxes that do not overlap and cover the surface of what is set. `whole` has them cover its inside too.
    std::vector<Box> boxes(bool whole) const;

private:
    int side_;
    std::vector<std::uint32_t> rows_;
};

/// The cells of a block that is no billboard as few boxes, whatever their colours. They count from its low corner.
std::vector<CellBox> boxesOfBlock(const ResolvedBlock& block);

/// Makes one of any two that share a whole face and a filling, apart from those that must stay within their blocks.
void joinBoxes(std::vector<CellBox>& boxes);

} // namespace vx
