#include "core/tools/canvas.h"

#include "core/model/measure.h"

namespace vx {

Canvas::Canvas(Project project, AssetId asset, Unit unit)
    : project_(std::move(project)), asset_(asset), grid_(gridOf(project_, asset)),
      oneBlock_(project_.definitions.find(asset) != nullptr || project_.shapes.find(asset) != nullptr),
      unit_(oneBlock_ ? Unit::Cell : unit) {
    if (unit_ != Unit::Cell) {
        shift_ = project_.settings.cellShift() - glm::ivec3(0, unit_ == Unit::Slab ? 1 : 0, 0);
    }
}

Box Canvas::unitsOfCells(const Box& cells) const {
    return cells.empty() ? Box{} : Box{unitOfCell(cells.low), unitOfCell(cells.high - 1) + 1};
}

Box Canvas::limits() const {
    return unitsOfCells((oneBlock_ ? Box::around({0, 0, 0}) : blockLimits()).scaled(resolution()));
}

Box Canvas::frame() const {
    return oneBlock_ || unit_ == Unit::Block ? roughFrame() : unitsOfCells(cellBounds(project_, grid_));
}

Box Canvas::roughFrame() const {
    return oneBlock_ ? limits() : unitsOfCells(grid_.bounds().scaled(resolution()));
}

std::optional<Ink> Canvas::inkAt(glm::ivec3 position) const {
    if (unit_ == Unit::Cell) {
        return vx::inkAt(project_, grid_, position);
    }
    const Block* block = grid_.blockAt(blocksOf(Box::around(position)).low);
    if (block == nullptr) {
        return std::nullopt;
    }
    const ShapePtr& shape = project_.shapeOf(*block);
    Ink ink{.definition = block->definition};
    if (!shape) {
        return ink;
    }
    if (unit_ == Unit::Slab) {
        const bool upper = (position.y & 1) != 0;
        if (upper ? shape->bounds().high.y <= resolution() / 2
                  : shape->empty() || shape->bounds().low.y >= resolution() / 2) {
            return std::nullopt;
        }
        ink.definition = definitionOfHalf(*block, upper);
    }
    if (shape->painted() && shape->values().size() == 1) {
        ink.value = shape->values()[0];
        ink.palette = shape->style().palette;
    }
    return ink;
}

std::optional<Piece> Canvas::pieceAt(glm::ivec3 position) const {
    if (unit_ != Unit::Block) {
        return inkAt(position);
    }
    const Block* block = grid_.blockAt(position);
    return block != nullptr ? std::optional<Piece>(*block) : std::nullopt;
}

void Canvas::forEachRun(const Box& within, const std::function<void(const Box&, const Piece&)>& visit) const {
    const Box blocks = blocksOf(within.intersected(roughFrame()));
    const auto visitChunk = [&](glm::ivec3 position, const Chunk* chunk) {
        if (chunk != nullptr) {
            chunk->bounds().moved(position * chunkSide).intersected(blocks).forEach([&](glm::ivec3 at) {
                if (const Block* block = chunk->at(at)) {
                    visitBlock(at, *block, within, visit);
                }
            });
        }
    };
    const Box chunks = blocks.coarsened(chunkShift);
    if (chunks.volume() <= 4096) {
        chunks.forEach([&](glm::ivec3 position) { visitChunk(position, grid_.chunkAt(position)); });
        return;
    }
    for (const PlacedChunk& placed : grid_.chunks()) {
        visitChunk(placed.position, placed.chunk.get());
    }
}

void Canvas::visitBlock(glm::ivec3 position, const Block& block, const Box& within,
                        const std::function<void(const Box&, const Piece&)>& visit) const {
    const int side = resolution();
    const Box part = unitsOfCells(Box::around(position).scaled(side)).intersected(within);
    if (unit_ != Unit::Cell) {
        part.forEach([&](glm::ivec3 at) {
            if (const auto piece = pieceAt(at)) {
                visit(Box::around(at), *piece);
            }
        });
        return;
    }
    const ShapePtr& shape = project_.shapeOf(block);
    if (!shape || isBillboard(project_, block)) {
        visit(part, Ink{.definition = block.definition});
        return;
    }
    const auto valueAt = [&](glm::ivec3 cell) {
        return shape->value(turnedCell(cell & (side - 1), -block.turn, side));
    };
    Layer{0, part.low.x}.of(part).forEach([&](glm::ivec3 cell) {
        while (cell.x < part.high.x) {
            const CellValue value = valueAt(cell);
            Box run = Box::around(cell);
            while (++cell.x < part.high.x && valueAt(cell) == value) {
                ++run.high.x;
            }
            if (value != emptyCell) {
                visit(run, inkOf(block, shape->style(), value, (cell.y & (side - 1)) >= side / 2));
            }
        }
    });
}

VoxelSet Canvas::filledIn(const Box& within) const {
    VoxelSet filled;
    forEachRun(within, [&](const Box& run, const Piece&) { filled.insert(run); });
    return filled;
}

} // namespace vx
