#include "core/voxel/shape.h"

#include "core/base/bits.h"
#include "core/base/hash.h"
#include "core/base/limits.h"
#include "core/voxel/direction.h"

#include <algorithm>
#include <bit>
#include <cstring>

namespace vx {
namespace {

void setBitRange(std::vector<std::uint64_t>& bits, int start, int end) {
    while (start < end) {
        const int count = std::min(end - start, 64 - (start & 63));
        bits[start >> 6] |= ~std::uint64_t{0} >> (64 - count) << (start & 63);
        start += count;
    }
}

void appendToRuns(std::vector<CellRun>& runs, CellValue value, int count) {
    if (!runs.empty() && runs.back().value == value) {
        runs.back().count += count;
    } else {
        runs.push_back({count, value});
    }
}

std::uint64_t eightBytes(const std::uint8_t* bytes) {
    static_assert(std::endian::native == std::endian::little);
    std::uint64_t word = 0;
    std::memcpy(&word, bytes, sizeof(word));
    return word;
}

/// 1 in each byte that is not zero.
std::uint64_t nonZeroBytes(std::uint64_t word) {
    constexpr std::uint64_t lowSeven = 0x7F7F7F7F7F7F7F7FULL;
    return ((((word & lowSeven) + lowSeven) | word) & ~lowSeven) >> 7;
}

} // namespace

Shape::Shape(int resolution, ShapeStyle style)
    : shift_(std::countr_zero(static_cast<unsigned>(resolution))), bits_(cellCount() / 64), style_(std::move(style)) {}

void Shape::allocateSlots() {
    if (values_.size() > 1) {
        const unsigned bits = std::bit_ceil(static_cast<unsigned>(std::bit_width(values_.size() - 1)));
        slotShift_ = static_cast<std::uint8_t>(std::countr_zero(bits));
        slotMask_ = static_cast<std::uint16_t>((1U << bits) - 1);
        slots_.resize(cellCount() / 8 * bits + 1);
    }
}

void Shape::storeSlots(int index, std::uint64_t slots) {
    const int bits = 1 << slotShift_;
    // Neighbours close up in pairs, then in fours, then all eight.
    slots = (slots & 0x00FF00FF00FF00FFULL) | (slots & 0xFF00FF00FF00FF00ULL) >> (8 - bits);
    slots = (slots & 0x0000FFFF0000FFFFULL) | (slots & 0xFFFF0000FFFF0000ULL) >> (16 - 2 * bits);
    slots = (slots & 0x00000000FFFFFFFFULL) | (slots & 0xFFFFFFFF00000000ULL) >> (32 - 4 * bits);
    std::uint8_t* target = &slots_[index / 8 * bits];
    switch (bits) {
    case 1: std::memcpy(target, &slots, 1); break;
    case 2: std::memcpy(target, &slots, 2); break;
    case 4: std::memcpy(target, &slots, 4); break;
    default: std::memcpy(target, &slots, 8); break;
    }
}

ShapePtr Shape::fromCells(int resolution, std::span<const CellValue> cells, ShapeStyle style) {
    std::vector<CellRun> runs;
    for (const CellValue value : cells) {
        appendToRuns(runs, value, 1);
    }
    return fromRuns(resolution, runs, std::move(style));
}

ShapePtr Shape::fromRuns(int resolution, std::span<const CellRun> runs, ShapeStyle style) {
    Shape shape(resolution, std::move(style));
    std::vector<CellValue>& values = shape.values_;
    for (const auto [count, value] : runs) {
        if (count != 0 && value != emptyCell && (values.empty() || values.back() != value)) {
            values.push_back(value);
        }
    }
    std::ranges::sort(values);
    values.erase(std::unique(values.begin(), values.end()), values.end());
    values.shrink_to_fit();
    shape.allocateSlots();

    std::vector<std::uint16_t> slots(shape.slots_.empty() ? 0 : shape.cellCount());
    int start = 0;
    for (const auto [count, value] : runs) {
        if (value != emptyCell) {
            setBitRange(shape.bits_, start, start + count);
            if (!slots.empty()) {
                std::fill_n(slots.begin() + start, count, std::ranges::lower_bound(values, value) - values.begin());
            }
        }
        start += count;
    }
    if (shape.slotMask_ > 255) {
        std::memcpy(shape.slots_.data(), slots.data(), std::span(slots).size_bytes());
    } else {
        const std::vector<std::uint8_t> narrow(slots.begin(), slots.end());
        for (int at = 0; at < std::ssize(narrow); at += 8) {
            shape.storeSlots(at, eightBytes(&narrow[at]));
        }
    }
    return seal(std::move(shape));
}

ShapePtr Shape::fromColorBytes(int resolution, std::span<const std::uint8_t> colors, ShapeStyle style) {
    Shape shape(resolution, std::move(style));
    // Nearly every group of eight cells is empty or of one colour, and often the same colour as the last.
    std::array<std::uint8_t, 256> slotOf{};
    std::uint64_t lastColor = 0;
    for (int word = 0; word < std::ssize(shape.bits_); ++word) {
        std::uint64_t bits = 0;
        std::uint64_t others = 0;
        const std::uint8_t* cells = &colors[64 * word];
        for (int at = 0; at < 64; at += 8) {
            const std::uint64_t eight = eightBytes(cells + at);
            const std::uint64_t filled = nonZeroBytes(eight);
            bits |= filled * 0x0102040810204080ULL >> 56 << at;
            others |= eight ^ filled * lastColor;
        }
        shape.bits_[word] = bits;
        if (others != 0) {
            std::for_each(cells, cells + 64, [&](std::uint8_t color) { slotOf[color] = 1; });
            lastColor = cells[std::bit_width(bits) - 1];
        }
    }
    slotOf[0] = 0;
    for (int color = 1; color < 256; ++color) {
        if (slotOf[color] != 0) {
            slotOf[color] = static_cast<std::uint8_t>(shape.values_.size());
            shape.values_.push_back(color);
        }
    }
    shape.allocateSlots();
    for (int at = 0; at < shape.cellCount() && !shape.slots_.empty(); at += 8) {
        if (const std::uint64_t eight = eightBytes(&colors[at]); eight != 0) {
            std::uint64_t slots = 0;
            for (int shift = 0; shift < 64; shift += 8) {
                slots |= std::uint64_t{slotOf[eight >> shift & 255]} << shift;
            }
            shape.storeSlots(at, slots);
        }
    }
    return seal(std::move(shape));
}

ShapePtr Shape::filledWith(int resolution, CellValue value, ShapeStyle style) {
    const std::array runs{CellRun{resolution * resolution * resolution, value}};
    return fromRuns(resolution, runs, std::move(style));
}

ShapePtr Shape::seal(Shape&& shape) {
    shape.filledCount_ = 0;
    for (const std::uint64_t word : shape.bits_) {
        shape.filledCount_ += countBits(word);
    }
    // A word holds several rows: their union gives the columns, and only the lowest and highest rows matter for z.
    const int side = shape.resolution();
    const int rowsPerWord = 64 >> shape.shift_;
    glm::uvec3 used(0);
    std::uint64_t columns = 0;
    for (int word = 0; word < std::ssize(shape.bits_); ++word) {
        const std::uint64_t bits = shape.bits_[word];
        columns |= bits;
        for (int part = 0; bits != 0 && part < 64; part += side * side) {
            const std::uint64_t layer = side == 4 ? bits >> part & 0xFFFF : bits;
            if (layer != 0) {
                const int firstRow = word * rowsPerWord + (part >> shape.shift_);
                const int lowRow = firstRow + (std::countr_zero(layer) >> shape.shift_);
                const int highRow = firstRow + ((63 - std::countl_zero(layer)) >> shape.shift_);
                used.y |= 1U << (firstRow >> shape.shift_);
                used.z |= 1U << (lowRow & (side - 1)) | 1U << (highRow & (side - 1));
            }
        }
    }
    for (int row = 0; row < rowsPerWord; ++row) {
        used.x |= columns >> row * side & ((std::uint64_t{1} << side) - 1);
    }
    for (int axis = 0; axis < 3 && !shape.empty(); ++axis) {
        shape.bounds_.low[axis] = std::countr_zero(used[axis]);
        shape.bounds_.high[axis] = static_cast<int>(std::bit_width(used[axis]));
    }
    if (shape.style_.secondaryHeight == shape.resolution() / 2) {
        shape.style_.secondaryHeight.reset();
    }
    std::uint64_t hash =
        mixHash(static_cast<std::uint64_t>(shape.style_.palette) << 8 | static_cast<int>(shape.style_.layout),
                shape.secondaryHeight());
    hash = hashValues<std::uint64_t>(shape.bits_, hash);
    hash = hashValues<std::uint8_t>(shape.slots_, hash);
    shape.hash_ = hashValues<CellValue>(shape.values_, hash);
    return std::make_shared<const Shape>(std::move(shape));
}

std::vector<CellValue> Shape::cells() const {
    std::vector<CellValue> all(cellCount());
    for (int index = 0; index < cellCount(); ++index) {
        all[index] = value(index);
    }
    return all;
}

std::vector<CellRun> Shape::runs() const {
    std::vector<CellRun> all;
    for (int index = 0; index < cellCount();) {
        const std::uint64_t ahead = bits_[index >> 6] >> (index & 63);
        int count = std::min(std::countr_zero(ahead), 64 - (index & 63));
        if (count == 0) {
            count = slots_.empty() ? std::countr_one(ahead) : 1;
        }
        appendToRuns(all, value(index), count);
        index += count;
    }
    return all;
}

ShapePtr Shape::withStyle(ShapeStyle style) const {
    Shape restyled = *this;
    restyled.style_ = std::move(style);
    return seal(std::move(restyled));
}

ShapePtr Shape::turned(int turns) const {
    std::vector<CellValue> cells(cellCount(), emptyCell);
    bounds_.forEach([&](glm::ivec3 cell) { cells[indexOf(turnedCell(cell, turns, resolution()))] = value(cell); });
    return fromCells(resolution(), cells, style_);
}

bool Shape::operator==(const Shape& other) const {
    return hash_ == other.hash_ && bits_ == other.bits_ && slots_ == other.slots_ && values_ == other.values_ &&
           style_ == other.style_;
}

} // namespace vx
