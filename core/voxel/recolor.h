#pragma once

#include "core/voxel/shape.h"

#include <algorithm>

namespace vx {

/// The same cells in another style, each filled one with the value that `change` gives for its own.
template <class Change>
ShapePtr recoloredShape(const Shape& shape, ShapeStyle style, const Change& change) {
    std::vector<CellValue> bySlot(shape.values().size());
    std::ranges::transform(shape.values(), bySlot.begin(), change);
    if (bySlot.size() > 1 && std::ranges::min(bySlot) > ownMaterial && std::ranges::max(bySlot) < 256) {
        std::vector<std::uint8_t> colors(shape.cellCount());
        for (int index = 0; index < shape.cellCount(); ++index) {
            colors[index] = shape.filled(index) ? bySlot[shape.slot(index)] : 0;
        }
        return Shape::fromColorBytes(shape.resolution(), colors, std::move(style));
    }
    std::vector<CellRun> runs = shape.runs();
    for (int index = 0; CellRun & run : runs) {
        run.value = run.value == emptyCell ? emptyCell : bySlot[shape.slot(index)];
        index += run.count;
    }
    return Shape::fromRuns(shape.resolution(), runs, std::move(style));
}

inline ShapePtr unpaintedShape(const Shape& shape, ShapeStyle style = {}) {
    style.palette = AssetId::None;
    return recoloredShape(shape, std::move(style), [](CellValue) { return ownMaterial; });
}

} // namespace vx
