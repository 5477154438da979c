#include "core/joining/piece_cutting.h"

#include <algorithm>

namespace vx {
namespace {

template <class ValueAt>
ShapePtr shapeOfCells(int resolution, const ShapeStyle& style, const ValueAt& valueAt) {
    std::vector<CellValue> cells;
    Box::around({0, 0, 0}).scaled(resolution).forEach([&](glm::ivec3 cell) { cells.push_back(valueAt(cell)); });
    return Shape::fromCells(resolution, cells, style);
}

/// Where a cell of an arm toward that side lies in the run along x.
glm::ivec3 cellInRun(glm::ivec3 cell, Direction side, int resolution) {
    const int last = resolution - 1;
    switch (axisOf(side)) {
    case 0: return cell;
    case 1: return {cell.y, last - cell.x, cell.z};
    default: return {cell.z, cell.y, last - cell.x};
    }
}

ShapePtr combinedTurns(const ShapePtr& shape, std::initializer_list<int> turns, bool needsAll) {
    return shapeOfCells(shape->resolution(), shape->style(), [&](glm::ivec3 cell) {
        CellValue found = emptyCell;
        for (const int turn : turns) {
            const CellValue value = shape->value(turnedCell(cell, -turn, shape->resolution()));
            if (needsAll && value == emptyCell) {
                return emptyCell;
            }
            found = found == emptyCell ? value : found;
        }
        return found;
    });
}

} // namespace

ShapePtr drawnShape(int resolution, const std::function<bool(glm::dvec3)>& filled) {
    // A coarse cell is filled when any part of it is, so that thin rails survive.
    const int parts = std::max(16 / resolution, 1);
    return shapeOfCells(resolution, {}, [&](glm::ivec3 cell) {
        bool any = false;
        Box::around(cell).scaled(parts).forEach(
            [&](glm::ivec3 part) { any = any || filled((glm::dvec3(part) + 0.5) * (16.0 / (resolution * parts))); });
        return any ? ownMaterial : emptyCell;
    });
}

ShapePtr runningAlongX(const ShapePtr& shape) {
    return shape->bounds().size().z > shape->bounds().size().x ? shape->turned(1) : shape;
}

ShapePtr risingTowardBack(const ShapePtr& shape) {
    const auto weightTowardFront = [](const ShapePtr& turned) {
        std::int64_t sum = 0;
        turned->bounds().forEach([&](glm::ivec3 cell) { sum += turned->filled(cell) ? cell.z : 0; });
        return sum;
    };
    return std::ranges::min({shape, shape->turned(1), shape->turned(2), shape->turned(3)}, {}, weightTowardFront);
}

ShapePtr junctionOf(const Shape& run, Sides sides) {
    // The middle is as long as the run is thick.
    const int resolution = run.resolution();
    const int first = (resolution - std::min(run.bounds().size().z, resolution - 2)) / 2;
    const int last = resolution - 1 - first;
    return shapeOfCells(resolution, run.style(), [&](glm::ivec3 cell) {
        for (const Direction side : allDirections) {
            const glm::ivec3 inRun = cellInRun(cell, side, resolution);
            const bool inMiddle = inRun.x >= first && inRun.x <= last;
            const bool inArm = isPositive(side) ? inRun.x > last : inRun.x < first;
            const bool shown =
                sides.none() ? inMiddle && axisOf(side) == 0 : sides[indexOf(side)] && (inMiddle || inArm);
            if (shown && run.filled(inRun)) {
                return run.value(inRun);
            }
        }
        return emptyCell;
    });
}

ShapePtr commonToTurns(const ShapePtr& shape, std::initializer_list<int> turns) {
    return combinedTurns(shape, turns, true);
}

ShapePtr unitedTurns(const ShapePtr& shape, std::initializer_list<int> turns) {
    return combinedTurns(shape, turns, false);
}

ShapePtr framedCube(int resolution, int frameWidth, Sides joined, CellValue inner, AssetId palette) {
    return shapeOfCells(resolution, {.palette = palette}, [&](glm::ivec3 cell) {
        const auto nearOpenSides = std::ranges::count_if(allDirections, [&](Direction side) {
            const int depth = isPositive(side) ? resolution - 1 - cell[axisOf(side)] : cell[axisOf(side)];
            return !joined[indexOf(side)] && depth < frameWidth;
        });
        return nearOpenSides >= 2 ? ownMaterial : inner;
    });
}

} // namespace vx
