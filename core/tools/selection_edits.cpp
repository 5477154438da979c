#include "core/tools/selection_edits.h"

#include "core/tools/resampling.h"
#include "core/tools/stroke.h"

#include <glm/ext/matrix_transform.hpp>

#include <utility>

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
                Floating next{old != nullptr ? old->base : inUnit, old != nullptr ? old->hole : *selection.positions,
                              copyOf(inUnit, selection).moved(motion, frame)};
                if (old != nullptr && motion.kind == Motion::Kind::Move) {
                    next.original = old->original;
                    next.transform = glm::translate(glm::dmat4(1), glm::dvec3(motion.offset)) * old->transform;
                }
                return placeFloating(std::move(next), progress);
            },
            isSmall(inUnit, frame)};
}

Edit transformSelection(const Canvas& canvas, const Selection& selection, const glm::dmat4& transform, bool copy) {
    const Canvas inUnit = canvas.inUnit(selection.unit);
    const Box bounds = selection.positions->bounds();
    return {[=](const Progress& progress) {
                const Floating* old = selection.floating.get();
                const bool again = old != nullptr && old->original;
                const auto original = again ? old->original : std::make_shared<const Clip>(copyOf(inUnit, selection));
                const glm::dmat4 whole = again ? transform * old->transform : transform;
                if (!original->canTransform(whole)) {
                    return EditOutcome{{canvas.project()}, {}, true};
                }
                const bool lifts = old == nullptr && !copy;
                return placeFloating({old != nullptr && !copy ? old->base : inUnit,
                                      lifts ? *selection.positions : (copy ? VoxelSet() : old->hole),
                                      original->transformed(whole), original, whole},
                                     progress);
            },
            isSmall(inUnit, bounds) && isSmall(inUnit, transformedBox(bounds, transform))};
}

Edit repeatSelection(const Canvas& canvas, const Selection& selection, const std::vector<glm::dmat4>& transforms) {
    const Canvas inUnit = canvas.inUnit(selection.unit);
    const Box bounds = selection.positions->bounds();
    const double cells = static_cast<double>(bounds.volume()) * transforms.size();
    return {[=](const Progress& progress) {
                const Clip one = copyOf(inUnit, selection);
                Clip all = one;
                for (const glm::dmat4& transform : transforms) {
                    if (cells > 1 << 28 || !one.canTransform(transform) || progress.cancelled()) {
                        return EditOutcome{{canvas.project()}, {}, true};
                    }
                    all.append(one.transformed(transform));
                }
                const Floating* old = selection.floating.get();
                return placeFloating({old != nullptr ? old->base : inUnit,
                                      old != nullptr ? old->hole : *selection.positions, std::move(all)},
                                     progress);
            },
            cells <= 1 << 18};
}

Edit cutWithSelection(const Selection& selection, bool keep) {
    const Canvas& base = selection.floating->base;
    return canvasEdit(base, isSmall(base, keep ? base.roughFrame() : selection.positions->bounds()),
                      [=](CanvasEditor& editor, EditOutcome& outcome) {
                          const Canvas& whole = editor.canvas();
                          outcome.tooLarge = keep && !isWithinReach(whole, whole.roughFrame());
                          if (outcome.tooLarge) {
                              return;
                          }
                          VoxelSet gone = keep ? whole.filledIn(whole.roughFrame()) : *selection.positions;
                          if (keep) {
                              gone.erase(*selection.positions);
                          }
                          gone.insert(selection.floating->hole);
                          editor.apply(Mode::Erase, gone);
                          outcome.selection = Selection{};
                      });
}

Edit growSelection(const Canvas& canvas, const Selection& selection) {
    return selectionEdit(canvas, selection, [selection](CanvasEditor& editor, EditOutcome& outcome) {
        outcome.selection = combined(editor.canvas(), {}, selection.positions->grown(1).boxes(), SelectHow::Replace);
    });
}

Edit shrinkSelection(const Canvas& canvas, const Selection& selection) {
    return selectionEdit(canvas, selection, [selection](CanvasEditor& editor, EditOutcome& outcome) {
        VoxelSet rim = selection.positions->grown(1);
        rim.erase(*selection.positions);
        // It draws back from the filled units around it, or if there are none, from its own surface.
        const Selection around = combined(editor.canvas(), {}, rim.boxes(), SelectHow::Replace);
        VoxelSet rest = *selection.positions;
        rest.erase((around.empty() ? rim : *around.positions).grown(1));
        outcome.selection = {selection.unit, std::move(rest)};
    });
}

Edit eraseSelection(const Canvas& canvas, const Selection& selection) {
    // What a floating selection covers comes back.
    const Canvas& base = selection.floating ? selection.floating->base : canvas;
    return selectionEdit(base, selection, [selection](CanvasEditor& editor, EditOutcome& outcome) {
        editor.apply(Mode::Erase, selection.floating ? selection.floating->hole : *selection.positions);
        outcome.selection = Selection{};
    });
}

Edit paintSelection(ToolContext context) {
    const Selection selection = std::exchange(context.selection, {});
    context.canvas = context.canvas.inUnit(selection.unit);
    context.settings.mirror = {};
    context.settings.radial = 1;
    context.visibleCells.reset();
    return selectionEdit(context.canvas, selection, [=](CanvasEditor& editor, EditOutcome&) {
        applyStroke(editor, context, Mode::Paint, *selection.positions);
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
