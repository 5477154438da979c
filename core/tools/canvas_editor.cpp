#include "core/tools/canvas_editor.h"

#include "core/edit/part_blocks.h"

namespace vx {

CanvasEditor::CanvasEditor(Canvas canvas, Progress progress)
    : canvas_(std::move(canvas)), progress_(std::move(progress)), limits_(canvas_.limits()),
      cells_(canvas_.project(), canvas_.grid()), blocks_(canvas_.grid()) {}

void CanvasEditor::apply(Mode mode, const Box& units, const Piece& piece) {
    const Box box = units.intersected(limits_);
    if (box.empty() || progress_.cancelled()) {
        return;
    }
    if (canvas_.unit() == Unit::Block && mode == Mode::Erase) {
        blocks_.clear(box);
    } else if (canvas_.unit() == Unit::Block) {
        box.forEach([&](glm::ivec3 at) {
            if (const Block* old = blocks_.blockAt(at); (old == nullptr) == (mode == Mode::Add)) {
                const auto& block = std::get<Block>(piece);
                blocks_.set(at, old != nullptr ? paintedOver(canvas_.project(), *old, block) : block);
            }
        });
    } else if (canvas_.unit() == Unit::Slab) {
        box.forEach([&](glm::ivec3 at) { applyToSlab(mode, at, std::get<Ink>(piece)); });
    } else if (mode == Mode::Erase) {
        cells_.erase(box);
    } else {
        mode == Mode::Add ? cells_.add(box, std::get<Ink>(piece)) : cells_.paint(box, std::get<Ink>(piece));
    }
    boundMemory();
}

void CanvasEditor::apply(Mode mode, const VoxelSet& units, const Piece& piece) {
    const std::vector<Box> boxes = units.boxes();
    for (std::size_t index = 0; index < boxes.size(); ++index) {
        apply(mode, boxes[index], piece);
        progress_.report(static_cast<double>(index) / boxes.size());
    }
}

void CanvasEditor::set(const Box& units, const Piece& piece) {
    const Box box = units.intersected(limits_);
    if (box.empty() || progress_.cancelled()) {
        return;
    }
    if (canvas_.unit() == Unit::Block) {
        blocks_.fill(box, std::get<Block>(piece));
    } else if (canvas_.unit() == Unit::Slab) {
        box.forEach([&](glm::ivec3 at) { cells_.setSlab(at, std::get<Ink>(piece)); });
    } else {
        cells_.set(box, std::get<Ink>(piece));
    }
    boundMemory();
}

void CanvasEditor::applyToSlab(Mode mode, glm::ivec3 slab, const Ink& ink) {
    const bool filled = canvas_.filled(slab);
    if (mode == Mode::Erase) {
        cells_.setSlab(slab, std::nullopt);
    } else if (filled == (mode == Mode::Paint)) {
        cells_.setSlab(slab, ink);
    } else if (mode == Mode::Add) {
        cells_.add(canvas_.cellsOf(Box::around(slab)), ink);
    }
}

void CanvasEditor::boundMemory() {
    constexpr std::size_t mostOpenBlocks = 4096; // Each takes four bytes a cell.
    if (cells_.openBlocks() > mostOpenBlocks) {
        cells_.build();
    }
}

Project CanvasEditor::build() {
    const Grid grid = canvas_.unit() == Unit::Block ? blocks_.build() : cells_.build();
    Project project = cells_.project();
    putGrid(project, canvas_.asset(), grid);
    return project;
}

} // namespace vx
