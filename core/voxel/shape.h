#pragma once

#include "core/base/box.h"
#include "core/base/fields.h"
#include "core/voxel/asset_id.h"

#include <array>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace vx {

/// `emptyCell`, `ownMaterial`, or a palette colour counted from 1.
using CellValue = std::int32_t;
inline constexpr CellValue emptyCell = -1;
inline constexpr CellValue ownMaterial = 0;

inline constexpr std::array validResolutions{4, 8, 16, 32};

enum class Layout : std::uint8_t { Default, Slabs, TopCap };

/// All of a shape but its cells.
struct ShapeStyle {
    AssetId palette = AssetId::None;
    Layout layout = Layout::Default;
    /// Where the secondary profile starts in the layout Slabs. Half the resolution when absent.
    std::optional<int> secondaryHeight;
    /// Of a shape that is written in place; a named one keeps them in its asset.
    SharedFields unknown;

    bool operator==(const ShapeStyle&) const = default;
};

struct CellRun {
    int count = 0;
    CellValue value = emptyCell;

    bool operator==(const CellRun&) const = default;
};

class Shape;
using ShapePtr = std::shared_ptr<const Shape>;

/// The cells of one block. Immutable. Cells are ordered x fastest, then z, then y.
///
/// Occupancy takes a bit a cell. A shape with more than one value also has each cell's slot in `values()`, in as few
/// of 1, 2, 4, 8 or 16 bits as will do. The form is canonical, so equal shapes have equal bytes and hashes.
class Shape {
public:
    static ShapePtr fromCells(int resolution, std::span<const CellValue> cells, ShapeStyle style = {});
    /// The counts must add up to the whole shape.
    static ShapePtr fromRuns(int resolution, std::span<const CellRun> runs, ShapeStyle style = {});
    /// The fast way in for importers: each byte is a palette colour, and 0 is empty.
    static ShapePtr fromColorBytes(int resolution, std::span<const std::uint8_t> colors, ShapeStyle style = {});
    static ShapePtr filledWith(int resolution, CellValue value, ShapeStyle style = {});

    int resolution() const { return 1 << shift_; }
    int cellCount() const { return 1 << 3 * shift_; }
    int indexOf(glm::ivec3 cell) const { return cell.x | (cell.z | cell.y << shift_) << shift_; }
    const ShapeStyle& style() const { return style_; }
    int secondaryHeight() const { return style_.secondaryHeight.value_or(resolution() / 2); }

    bool filled(int index) const { return (bits_[index >> 6] >> (index & 63) & 1) != 0; }
    bool filled(glm::ivec3 cell) const { return filled(indexOf(cell)); }
    /// Bit x is set where cell (x, y, z) is filled.
    std::uint32_t row(int y, int z) const {
        const int index = indexOf({0, y, z});
        return static_cast<std::uint32_t>(bits_[index >> 6] >> (index & 63) & ((std::uint64_t{1} << resolution()) - 1));
    }
    std::span<const std::uint64_t> bits() const { return bits_; }

    /// The values of the filled cells, each once, ascending.
    std::span<const CellValue> values() const { return values_; }
    /// Where a filled cell's value stands in `values()`.
    int slot(int index) const {
        const int bit = index << slotShift_;
        return slots_.empty() ? 0 : (slots_[bit >> 3] | slots_[(bit >> 3) + 1] << 8) >> (bit & 7) & slotMask_;
    }
    CellValue value(int index) const { return filled(index) ? values_[slot(index)] : emptyCell; }
    CellValue value(glm::ivec3 cell) const { return value(indexOf(cell)); }
    std::vector<CellValue> cells() const;
    std::vector<CellRun> runs() const;

    int filledCount() const { return filledCount_; }
    bool empty() const { return filledCount_ == 0; }
    bool full() const { return filledCount_ == cellCount(); }
    bool painted() const { return !values_.empty() && values_.back() != ownMaterial; }
    /// Around the filled cells.
    const Box& bounds() const { return bounds_; }

    ShapePtr withStyle(ShapeStyle style) const;
    /// After quarter turns about y, counter-clockwise seen from above.
    ShapePtr turned(int turns) const;

    std::uint64_t hash() const { return hash_; }
    bool operator==(const Shape& other) const;

private:
    Shape(int resolution, ShapeStyle style);
    /// Makes room for the slots, once the values are known.
    void allocateSlots();
    /// Takes the slots of eight cells, a byte each. `index` is a multiple of 8.
    void storeSlots(int index, std::uint64_t slots);
    /// Derives the count, the bounds and the hash.
    static ShapePtr seal(Shape&& shape);

    int shift_;
    std::uint8_t slotShift_ = 0;
    std::uint16_t slotMask_ = 0;
    int filledCount_ = 0;
    std::uint64_t hash_ = 0;
    Box bounds_;
    std::vector<std::uint64_t> bits_;
    /// With a spare byte at the end, so that any slot can be read as two.
    std::vector<std::uint8_t> slots_;
    std::vector<CellValue> values_;
    ShapeStyle style_;
};

/// Compares by content. Null equals only null.
inline bool sameShape(const ShapePtr& a, const ShapePtr& b) {
    return a == b || (a && b && *a == *b);
}

} // namespace vx
