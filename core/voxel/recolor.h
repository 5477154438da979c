#pragma once

#include "core/voxel/shape.h"

namespace vx {

/// The same cells in another style, each filled one with the value that `change` gives for its own.
template <class Change>
ShapePtr recoloredShape(const Shape& shape, ShapeStyle style, const Change& change) {
    std::vector<CellRun> runs = shape.runs();
    for (CellRun& run : runs) {
        run.value = run.value == emptyCell ? emptyCell : change(run.value);
    }
    return Shape::fromRuns(shape.resolution(), runs, std::move(style));
}

inline ShapePtr unpaintedShape(const Shape& shape, ShapeStyle style = {}) {
    style.palette = AssetId::None;
    return recoloredShape(shape, std::move(style), [](CellValue) { return ownMaterial; });
}

} // namespace vx
