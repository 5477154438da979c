#include "core/tools/clip.h"

#include "core/edit/adoption.h"
#include "core/tools/resampling.h"
#include "core/tools/unit_field.h"

namespace vx {
Clip::Clip(const Canvas& canvas, std::span<const Box> boxes) : source_(canvas.project()), unit_(canvas.unit()) {
    std::unordered_map<Piece, std::uint32_t, PieceHash> known;
    for (const Box& box : boxes) {
        canvas.forEachRun(box, [&](const Box& run, const Piece& piece) {
            const auto [place, isNew] = known.try_emplace(piece, pieces_.size());
            if (isNew) {
                pieces_.push_back(piece);
            }
            runs_.push_back({run, place->second});
        });
    }
}

Clip::Clip(const VoxelSet& cells, const Ink& ink) : unit_(Unit::Cell), pieces_{ink} {
    for (const Box& box : cells.boxes()) {
        runs_.push_back({box});
    }
}

bool Clip::canTransform(const glm::dmat4& transform) const {
    return UnitField::canHold(bounds()) && UnitField::canHold(transformedBox(bounds(), transform)) &&
           std::abs(glm::determinant(transform)) > 1e-9;
}

Clip Clip::transformed(const glm::dmat4& transform) const {
    if (const glm::dvec3 offset = transform[3];
        glm::dmat3(transform) == glm::dmat3(1) && offset == glm::round(offset)) {
        return moved(Motion::move(offset), {});
    }
    UnitField before(bounds());
    for (const Run& run : runs_) {
        before.fill(run.box, run.piece + 1);
    }
    UnitField after(transformedBox(before.box(), transform).grown(1));
    resampleUnits([&](glm::ivec3 at) { return before[at]; }, before.box(), transform,
                  [&](glm::ivec3 at, std::uint32_t value, bool isThin) {
                      if (!isThin || after[at] == 0) {
                          after.fill(Box::around(at), value);
                      }
                  });
    Clip result = *this;
    result.runs_.clear();
    after.box().forEach([&](glm::ivec3 at) {
        if (const std::uint32_t value = after[at]; value != 0 && value == after[at - glm::ivec3(1, 0, 0)]) {
            ++result.runs_.back().box.high.x;
        } else if (value != 0) {
            result.runs_.push_back({Box::around(at), value - 1});
        }
    });
    return result;
}

void Clip::forEachRun(const std::function<void(const Box&, const Piece&)>& visit) const {
    for (const Run& run : runs_) {
        visit(run.box, pieces_[run.piece]);
    }
}

Box Clip::bounds() const {
    Box all;
    for (const Run& run : runs_) {
        all = all.united(run.box);
    }
    return all;
}

VoxelSet Clip::positions() const {
    VoxelSet all;
    for (const Run& run : runs_) {
        all.insert(run.box);
    }
    return all;
}

Clip Clip::moved(const Motion& motion, const Box& frame) const {
    Clip result = *this;
    for (Run& run : result.runs_) {
        run.box = motion.of(run.box, frame);
    }
    for (Piece& piece : result.pieces_) {
        if (const Block* block = std::get_if<Block>(&piece)) {
            piece = motion.of(*block, source_);
        }
    }
    return result;
}

Clip Clip::extruded(Direction direction, int depth) const {
    Clip result = *this;
    for (Run& run : result.runs_) {
        run.box = run.box.moved(normalOf(direction)).united(run.box.moved(normalOf(direction) * depth));
    }
    return result;
}

Clip Clip::withAxesSwapped(int first, int second) const {
    Clip result = *this;
    for (Run& run : result.runs_) {
        std::swap(run.box.low[first], run.box.low[second]);
        std::swap(run.box.high[first], run.box.high[second]);
    }
    return result;
}

Clip Clip::adoptedBy(Project& project) const {
    Clip result = *this;
    for (Piece& piece : result.pieces_) {
        if (Ink* ink = std::get_if<Ink>(&piece)) {
            ink->value = adoptColor(source_, project, ink->palette, ink->value);
            ink->definition = livingDefinition(project, ink->definition);
        } else {
            piece = adoptBlock(source_, project, std::get<Block>(piece));
        }
    }
    result.source_ = project;
    return result;
}

void Clip::place(CanvasEditor& editor, glm::ivec3 offset) const {
    for (const Run& run : runs_) {
        editor.set(run.box.moved(offset), pieces_[run.piece]);
    }
}

} // namespace vx
