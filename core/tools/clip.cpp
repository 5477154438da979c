#include "core/tools/clip.h"

#include "core/edit/adoption.h"

namespace vx {
namespace {

struct PieceHash {
    std::size_t operator()(const Piece& piece) const {
        const Ink* ink = std::get_if<Ink>(&piece);
        return ink != nullptr ? mixHash(ink->value, static_cast<std::uint64_t>(ink->definition))
                              : BlockHash{}(std::get<Block>(piece));
    }
};

} // namespace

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
