#include "voxel/shape.h"

#include "base/hash.h"
#include "base/limits.h"
#include "voxel/direction.h"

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

/// One bit for each of eight bytes, set where the byte is not zero.
std::uint64_t nonZeroBytes(std::uint64_t word) {
    constexpr std::uint64_t lowSeven = 0x7F7F7F7F7F7F7F7FULL;
    const std::uint64_t highBits = (((word & lowSeven) + lowSeven) | word) & ~lowSeven;
    return (highBits >> 7) * 0x0102040810204080ULL >> 56;
}

} // namespace

Shape::Shape(int resolution, ShapeStyle style)
    : shift_(std::countr_zero(static_cast<unsigned>(resolution))), bits_(cellCount() / 64), style_(std::move(style)) {}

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
        if (count == 0 || value == emptyCell) {
            continue;
        }
        const auto place = std::ranges::lower_bound(values, value);
        if (place == values.end() || *place != value) {
            values.insert(place, value);
            if (std::ssize(values) - (values.front() == ownMaterial ? 1 : 0) > limits::colorsPerShape) {
                return nullptr;
            }
        }
    }
    if (values.size() > 1) {
        shape.slots_.resize(shape.cellCount());
    }
    int start = 0;
    for (const auto [count, value] : runs) {
        if (value != emptyCell) {
            setBitRange(shape.bits_, start, start + count);
            if (!shape.slots_.empty()) {
                const auto slot = static_cast<std::uint8_t>(std::ranges::lower_bound(values, value) - values.begin());
                std::fill_n(shape.slots_.begin() + start, count, slot);
            }
        }
        start += count;
    }
    return seal(std::move(shape));
}

ShapePtr Shape::fromColorBytes(int resolution, std::span<const std::uint8_t> colors, ShapeStyle style) {
    static_assert(std::endian::native == std::endian::little);
    Shape shape(resolution, std::move(style));
    std::array<std::uint8_t, 256> slotOf{};
    for (int at = 0; at < shape.cellCount(); at += 8) {
        std::uint64_t word = 0;
        std::memcpy(&word, &colors[at], 8);
        if (word != 0) {
            shape.bits_[at >> 6] |= nonZeroBytes(word) << (at & 63);
            for (int byte = 0; byte < 8; ++byte) {
                slotOf[word >> 8 * byte & 255] = 1;
            }
        }
    }
    slotOf[0] = 0;
    for (int color = 1; color < 256; ++color) {
        if (slotOf[color] != 0) {
            slotOf[color] = static_cast<std::uint8_t>(shape.values_.size());
            shape.values_.push_back(color);
        }
    }
    if (shape.values_.size() > 1) {
        shape.slots_.resize(shape.cellCount());
        std::uint8_t* slots = shape.slots_.data();
        for (int at = 0; at < shape.cellCount(); at += 8) {
            if ((shape.bits_[at >> 6] >> (at & 63) & 255) != 0) {
                std::ranges::transform(colors.subspan(at, 8), slots + at,
                                       [&](std::uint8_t color) { return slotOf[color]; });
            }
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
        shape.filledCount_ += std::popcount(word);
    }
    glm::uvec3 used(0);
    for (int y = 0; y < shape.resolution(); ++y) {
        for (int z = 0; z < shape.resolution(); ++z) {
            const std::uint32_t row = shape.row(y, z);
            const std::uint32_t any = row != 0 ? 1 : 0;
            used |= glm::uvec3(row, any << y, any << z);
        }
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
    Shape result(resolution(), style_);
    result.values_ = values_;
    result.slots_.resize(slots_.size());
    bounds_.forEach([&](glm::ivec3 cell) {
        if (const int from = indexOf(cell); filled(from)) {
            const int to = indexOf(turnedCell(cell, turns, resolution()));
            result.bits_[to >> 6] |= std::uint64_t{1} << (to & 63);
            if (!slots_.empty()) {
                result.slots_[to] = slots_[from];
            }
        }
    });
    return seal(std::move(result));
}

bool Shape::operator==(const Shape& other) const {
    return hash_ == other.hash_ && bits_ == other.bits_ && slots_ == other.slots_ && values_ == other.values_ &&
           style_ == other.style_;
}

} // namespace vx
