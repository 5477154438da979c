#include "core/mesh/block_faces.h"

namespace vx {
namespace {

template <int Side>
using Slice = std::array<RowOf<Side>, Side>;
template <int Side>
using Slices = std::array<Slice<Side>, Side>;

/// Swaps the layer number with the bit number, for all rows at once: the masks keep the rows of a word apart.
template <int Side, int Step = Side / 2>
void transposeBits(Slices<Side>& slices) {
    using Words = std::array<std::uint64_t, sizeof(Slice<Side>) / 8>;
    constexpr std::uint64_t lowHalves = ~std::uint64_t{0} / ((std::uint64_t{1} << Step) + 1);
    for (int base = 0; base < Side; base += 2 * Step) {
        for (int layer = base; layer < base + Step; ++layer) {
            auto low = std::bit_cast<Words>(slices[layer]);
            auto high = std::bit_cast<Words>(slices[layer + Step]);
            for (std::size_t word = 0; word < low.size(); ++word) {
                const std::uint64_t swapped = ((low[word] >> Step) ^ high[word]) & lowHalves;
                low[word] ^= swapped << Step;
                high[word] ^= swapped;
            }
            slices[layer] = std::bit_cast<Slice<Side>>(low);
            slices[layer + Step] = std::bit_cast<Slice<Side>>(high);
        }
    }
    if constexpr (Step > 1) {
        transposeBits<Side, Step / 2>(slices);
    }
}

/// A set of cells, sliced along each axis, so that faces of every direction come from the same row operations.
template <int Side>
struct SlicedCells {
    std::array<Slices<Side>, 3> along;

    template <class RowAt>
    explicit SlicedCells(const RowAt& rowAt) {
        for (int y = 0; y < Side; ++y) {
            for (int z = 0; z < Side; ++z) {
                along[1][y][z] = along[2][z][y] = static_cast<RowOf<Side>>(rowAt(y, z));
            }
        }
        along[0] = along[2];
        transposeBits<Side>(along[0]);
    }
};

template <int Side, class RowAt>
Slice<Side> sliceOf(int axis, int layer, const RowAt& rowAt) {
    Slice<Side> slice{};
    for (int v = 0; v < Side; ++v) {
        if (axis != 0) {
            slice[v] = static_cast<RowOf<Side>>(axis == 1 ? rowAt(layer, v) : rowAt(v, layer));
            continue;
        }
        for (int z = 0; z < Side; ++z) {
            slice[v] |= (rowAt(v, z) >> layer & 1U) << z;
        }
    }
    return slice;
}

template <int Side>
Slice<Side> filledSlice(const std::uint64_t* bits, int axis, int layer) {
    if (Side != 16 || axis != 0) {
        return sliceOf<Side>(axis, layer, [bits](int y, int z) { return filledRow<Side>(bits, y, z); });
    }
    // A layer is four words of four rows. Shifts bring one bit of each row together.
    Slice<Side> slice{};
    for (int y = 0; y < Side; ++y) {
        std::uint64_t spread = 0;
        for (int word = 0; word < 4; ++word) {
            spread |= (bits[4 * y + word] >> layer & 0x0001000100010001ULL) << 4 * word;
        }
        slice[y] = static_cast<RowOf<Side>>(spread | spread >> 15 | spread >> 30 | spread >> 45);
    }
    return slice;
}

/// Which kinds of cell hide a face.
struct Hiders {
    bool plain = false;
    bool glass = false;
};

Hiders hidersOf(Hiding hiding, bool faceIsGlass, bool closeEach) {
    if (closeEach && hiding != Hiding::All) {
        return {hiding == Hiding::AllButGlass && !faceIsGlass, faceIsGlass};
    }
    return {hidesFace(hiding, false, faceIsGlass), hidesFace(hiding, true, faceIsGlass)};
}

std::uint32_t hidingRow(const ResolvedBlock& block, Hiders hiders, int y, int z) {
    const std::uint32_t glass = glassRow(block, y, z);
    return (hiders.plain ? block.shape->row(y, z) & ~glass : 0) | (hiders.glass ? glass : 0);
}

/// The cells of the neighbour in `direction` that hide this block's faces.
template <int Side>
Slice<Side> hidingBorder(const ResolvedBlock& block, const ResolvedBlock* neighbour, Direction direction, bool glass,
                         bool closeEach) {
    if (neighbour == nullptr || neighbour->render == RenderMode::Billboard) {
        return {};
    }
    Hiding hiding = hidingBetween(block, *neighbour);
    if (closeEach && hiding == Hiding::AllButGlass && block.render != RenderMode::Opaque) {
        hiding = Hiding::None;
    }
    const Hiders hiders = hidersOf(hiding, glass, closeEach);
    const int axis = axisOf(direction);
    const int layer = isPositive(direction) ? 0 : Side - 1;
    if (neighbour->hasGlass) {
        return sliceOf<Side>(axis, layer, [&](int y, int z) { return hidingRow(*neighbour, hiders, y, z); });
    }
    const Shape& shape = *neighbour->shape;
    Slice<Side> border{};
    if (hiders.plain && shape.full()) {
        border.fill(fullRow<Side>);
    } else if (hiders.plain && layer >= shape.bounds().low[axis] && layer < shape.bounds().high[axis]) {
        border = filledSlice<Side>(shape.bits().data(), axis, layer);
    }
    return border;
}

} // namespace

std::uint32_t glassRow(const ResolvedBlock& block, int y, int z) {
    const Shape& shape = *block.shape;
    const std::uint32_t filled = block.hasGlass ? shape.row(y, z) : 0;
    const int first = shape.indexOf({0, y, z});
    const bool fewValues = shape.values().size() <= 64;
    std::uint32_t glass = 0;
    for (std::uint32_t rest = filled; rest != 0; rest &= rest - 1) {
        const int x = std::countr_zero(rest);
        const int slot = shape.slot(first + x);
        glass |= static_cast<std::uint32_t>(fewValues ? (block.glassSlots >> slot & 1) != 0
                                                      : block.isGlass(shape.values()[slot]))
                 << x;
    }
    return glass;
}

std::span<const FaceLayer> FaceFinder::find(const ResolvedBlock& block, const Neighbours& neighbours, bool closeEach) {
    count_ = 0;
    if (block.render != RenderMode::Billboard) {
        switch (block.shape->resolution()) {
        case 4: findAt<4>(block, neighbours, closeEach); break;
        case 8: findAt<8>(block, neighbours, closeEach); break;
        case 16: findAt<16>(block, neighbours, closeEach); break;
        default: findAt<32>(block, neighbours, closeEach); break;
        }
    }
    return {layers_.data(), count_};
}

template <int Side>
void FaceFinder::findAt(const ResolvedBlock& block, const Neighbours& neighbours, bool closeEach) {
    const Shape& shape = *block.shape;
    const auto addLayer = [&](Direction direction, int layer, bool glass, const Slice<Side>& cells,
                              const Slice<Side>& hidden) {
        Slice<Side> visible;
        for (int v = 0; v < Side; ++v) {
            visible[v] = cells[v] & ~hidden[v];
        }
        std::uint64_t any = 0;
        for (const std::uint64_t word : std::bit_cast<std::array<std::uint64_t, sizeof(visible) / 8>>(visible)) {
            any |= word;
        }
        FaceLayer& faces = layers_[count_];
        std::copy_n(visible.begin(), Side, faces.rows.begin());
        faces.direction = direction;
        faces.layer = layer;
        faces.glass = glass;
        count_ += any != 0 ? 1 : 0;
    };
    const auto addAll = [&](const SlicedCells<Side>& cells, const SlicedCells<Side>& hiding, bool glass) {
        for (const Direction direction : allDirections) {
            const int axis = axisOf(direction);
            for (int layer = shape.bounds().low[axis]; layer < shape.bounds().high[axis]; ++layer) {
                const int beside = layer + (isPositive(direction) ? 1 : -1);
                addLayer(direction, layer, glass, cells.along[axis][layer],
                         beside >= 0 && beside < Side
                             ? hiding.along[axis][beside]
                             : hidingBorder<Side>(block, neighbours[indexOf(direction)], direction, glass, closeEach));
            }
        }
    };

    if (block.hasGlass) {
        const SlicedCells<Side> glassCells([&](int y, int z) { return glassRow(block, y, z); });
        const auto cellsOf = [&](Hiders kinds) {
            return SlicedCells<Side>([&](int y, int z) {
                const std::uint32_t glass = glassCells.along[1][y][z];
                return (kinds.plain ? shape.row(y, z) & ~glass : 0) | (kinds.glass ? glass : 0);
            });
        };
        for (const bool glass : {false, true}) {
            addAll(cellsOf({!glass, glass}), cellsOf(hidersOf(hidingWithin(block), glass, closeEach)), glass);
        }
    } else if (shape.full()) {
        Slice<Side> whole;
        whole.fill(fullRow<Side>);
        for (const Direction direction : allDirections) {
            addLayer(direction, isPositive(direction) ? Side - 1 : 0, false, whole,
                     hidingBorder<Side>(block, neighbours[indexOf(direction)], direction, false, closeEach));
        }
    } else {
        const SlicedCells<Side> cells(
            [bits = shape.bits().data()](int y, int z) { return filledRow<Side>(bits, y, z); });
        addAll(cells, cells, false);
    }
}

} // namespace vx
