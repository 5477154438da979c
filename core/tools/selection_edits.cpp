#include "core/tools/selection_edits.h"

namespace vx {
namespace {

EditOutcome placeFloating(Floating floating, const Progress& progress) {
    const auto shared = std::make_shared<const Floating>(std::move(floating));
    const auto place = [&](CanvasEditor& editor, EditOutcome& outcome) {
        VoxelSet covered = shared->clip.positions();
        // What it covers goes first, so that blocks which it empties can take its definitions.
        VoxelSet vacated = shared->hole;
        vacated.insert(covered);
        editor.apply(Mode::Erase, vacated);
        shared->clip.place(editor);
        outcome.selection = {shared->clip.unit(), std::move(covered), shared};
    };
    return canvasEdit(shared->base, false, place).work(progress);
}

Edit selectionEdit(const Canvas& canvas, const Selection& selection,
                   std::function<void(CanvasEditor&, EditOutcome&)> change) {
    const Canvas inUnit = canvas.inUnit(selection.unit);
    return canvasEdit(inUnit, isSmall(inUnit, selection.positions->bounds()), std::move(change));
}

} // namespace

Unit selectionUnit(const Canvas& canvas) {
    return canvas.unit() == Unit::Block ? Unit::Block : Unit::Cell;
}

Selection combined(const Canvas& canvas, const Selection& old, std::span<const Box> units, SelectHow how) {
    const Canvas inUnit = canvas.inUnit(selectionUnit(canvas));
    VoxelSet positions = how != SelectHow::Replace && old.unit == inUnit.unit() ? *old.positions : VoxelSet();
    for (const Box& box : units) {
        inUnit.forEachRun(inUnit.unitsOfCells(canvas.cellsOf(box)), [&](const Box& run, const Piece&) {
            how == SelectHow::Subtract ? positions.erase(run) : positions.insert(run);
        });
    }
    return {inUnit.unit(), std::move(positions)};
}

Edit selectAll(const Canvas& canvas) {
    return invertSelection(canvas, {});
}

Edit invertSelection(const Canvas& canvas, const Selection& selection) {
    const Canvas inUnit = canvas.inUnit(selectionUnit(canvas));
    return canvasEdit(inUnit, isSmall(inUnit, inUnit.roughFrame()),
                      [selection](CanvasEditor& editor, EditOutcome& outcome) {
                          const Canvas& whole = editor.canvas();
                          outcome.tooLarge = !isWithinReach(whole, whole.roughFrame());
                          if (!outcome.tooLarge) {
                              VoxelSet rest = whole.filledIn(whole.roughFrame());
                              rest.erase(*selection.positions);
                              outcome.selection = {whole.unit(), std::move(rest)};
                          }
                      });
}

Clip copyOf(const Canvas& canvas, const Selection& selection) {
    return selection.floating ? selection.floating->clip
                              : Clip(canvas.inUnit(selection.unit), selection.positions->boxes());
}

Edit moveSelection(const Canvas& canvas, const Selection& selection, const Motion& motion) {
    const Canvas inUnit = canvas.inUnit(selection.unit);
    const Box frame = selection.positions->bounds();
    return {[=](const Progress& progress) {
                const Floating* old = selection.floating.get();
                return placeFloating({old != nullptr ? old->base : inUnit,
                                      old != nullptr ? old->hole : *selection.positions,
                                      copyOf(inUnit, selection).moved(motion, frame)},
                                     progress);
            },
            isSmall(inUnit, frame)};
}

Edit eraseSelection(const Canvas& canvas, const Selection& selection) {
    // What a floating selection covers comes back.
    const Canvas& base = selection.floating ? selection.floating->base : canvas;
    return selectionEdit(base, selection, [selection](CanvasEditor& editor, EditOutcome& outcome) {
        editor.apply(Mode::Erase, selection.floating ? selection.floating->hole : *selection.positions);
        outcome.selection = Selection{};
    });
}

Edit paintSelection(const Canvas& canvas, const Selection& selection, const Piece& piece) {
    return selectionEdit(canvas, selection, [selection, piece](CanvasEditor& editor, EditOutcome&) {
        editor.apply(Mode::Paint, *selection.positions, piece);
    });
}

Edit pasteClip(const Canvas& canvas, const std::shared_ptr<const Clip>& clip) {
    const Canvas inUnit = canvas.inUnit(clip->unit());
    const Box bounds = clip->bounds();
    const Box limits = inUnit.limits();
    const glm::ivec3 low = glm::max(glm::min(bounds.low, limits.high - bounds.size()), limits.low);
    return {[=](const Progress& progress) {
                Project project = canvas.project();
                Clip adopted = clip->adoptedBy(project).moved(Motion::move(low - bounds.low), bounds);
                return placeFloating({{project, canvas.asset(), clip->unit()}, {}, std::move(adopted)}, progress);
            },
            isSmall(inUnit, bounds)};
}

} // namespace vx
