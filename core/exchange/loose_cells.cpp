#include "core/exchange/loose_cells.h"

#include "core/base/limits.h"
#include "core/model/surface.h"
#include "core/voxel/grid_builder.h"
#include "core/voxel/shape_pool.h"

namespace vx {

void LooseCells::add(const Grid& grid, const glm::dmat4& transform) {
    const BlockResolver resolver(content_);
    const int mask = (1 << shift_) - 1;
    std::vector<CellValue> values;
    std::vector<CellValue>* target = nullptr;
    glm::ivec3 targetAt(0);
    grid.forEachBlock([&](glm::ivec3 at, const Block& block) {
        const ResolvedBlock resolved = resolver.resolve(block);
        const Shape& shape = *resolved.shape;
        values.clear();
        for (const CellValue value : shape.values()) {
            const PaletteColor* paint = resolved.paintOf(value);
            const auto [known, isNew] = mapped_.try_emplace(paint, ownMaterial);
            if (isNew && paint != nullptr) {
                known->second = mapper_.slotFor(*paint);
            }
            values.push_back(known->second);
        }
        shape.bounds().forEach([&](glm::ivec3 own) {
            const int index = shape.indexOf(own);
            if (!shape.filled(index)) {
                return;
            }
            const glm::ivec3 cell =
                glm::floor(transform * glm::dvec4(glm::dvec3(at * shape.resolution() + own) + 0.5, 1));
            if (target == nullptr || targetAt != cell >> shift_) {
                targetAt = cell >> shift_;
                target = &blocks_.try_emplace(targetAt, std::size_t{1} << 3 * shift_, emptyCell).first->second;
            }
            (*target)[(cell.x & mask) | ((cell.z & mask) | (cell.y & mask) << shift_) << shift_] =
                values[shape.slot(index)];
            bounds_ = bounds_.united(Box::around(cell));
        });
    });
}

void LooseCells::forEachCell(const std::function<void(glm::ivec3, CellValue)>& visit) const {
    for (const auto& [at, cells] : blocks_) {
        auto value = cells.begin();
        Box::around(at).scaled(1 << shift_).forEach([&](glm::ivec3 cell) {
            if (*value != emptyCell) {
                visit(cell, *value);
            }
            ++value;
        });
    }
}

ShapePtr LooseCells::shapeOf(const std::vector<CellValue>& cells) const {
    return Shape::fromCells(1 << shift_, cells, {.palette = mapper_.palette()});
}

Grid LooseCells::asCells() {
    GridBuilder grid;
    ShapePool pool;
    for (auto& [at, cells] : blocks_) {
        grid.set(at, {.shape = pool.intern(shapeOf(cells))});
    }
    return grid.build();
}

Grid LooseCells::asBlocks() const {
    GridBuilder grid;
    std::map<CellValue, Block> blocks{{ownMaterial, {}}};
    forEachCell([&](glm::ivec3 cell, CellValue value) {
        const auto [block, isNew] = blocks.try_emplace(value);
        if (isNew) {
            block->second.shape = Shape::filledWith(1 << shift_, value, {.palette = mapper_.palette()});
        }
        grid.set(cell, block->second);
    });
    return grid.build();
}

ShapePtr LooseCells::asShape(PivotChoice pivot) {
    const int side = 1 << shift_;
    const glm::ivec3 size = bounds_.size();
    const std::int64_t span = std::max({side, size.x, size.y, size.z});
    const auto fitted = [&](glm::ivec3 cell) { return glm::ivec3(glm::i64vec3(cell) * std::int64_t{side} / span); };
    const glm::ivec3 spare = side - 1 - fitted(size - 1);
    glm::ivec3 offset(0);
    if (pivot == PivotChoice::BottomCenter || pivot == PivotChoice::Center) {
        offset = {spare.x / 2, pivot == PivotChoice::Center ? spare.y / 2 : 0, spare.z / 2};
    }
    std::vector<std::map<CellValue, int>> votes(std::size_t{1} << 3 * shift_);
    forEachCell([&](glm::ivec3 cell, CellValue value) {
        const glm::ivec3 at = fitted(cell - bounds_.low) + offset;
        ++votes[at.x + side * (at.z + side * at.y)][value];
    });
    std::vector<CellValue> cells(votes.size(), emptyCell);
    for (std::size_t index = 0; index < votes.size(); ++index) {
        if (!votes[index].empty()) {
            cells[index] =
                std::ranges::max_element(votes[index], {}, [](const auto& vote) { return vote.second; })->first;
        }
    }
    return shapeOf(cells);
}

} // namespace vx
