#include "core/tools/operations.h"

#include "core/tools/selection_edits.h"

namespace vx {
namespace {

/// `change(editor, box)` runs unless the box is too large.
template <class Change>
Edit boxEdit(const Canvas& canvas, const Selection& selection, const Change& change) {
    const Canvas inUnit = canvas.inUnit(selectionUnit(canvas));
    const bool quick = isSmall(inUnit, selection.empty() ? inUnit.roughFrame() : selection.positions->bounds());
    return canvasEdit(inUnit, quick, [selection, change](CanvasEditor& editor, EditOutcome& outcome) {
        const Box box = operationBox(editor.canvas(), selection);
        outcome.tooLarge = !isWithinReach(editor.canvas(), box);
        if (!outcome.tooLarge) {
            change(editor, box);
        }
    });
}

/// A layer of the canvas, across all that it holds, in the unit of selections.
Box sliceOf(const Canvas& canvas, Layer layer) {
    return canvas.inUnit(selectionUnit(canvas)).unitsOfCells(canvas.cellsOf(layer.of(canvas.roughFrame())));
}

} // namespace

Box operationBox(const Canvas& canvas, const Selection& selection) {
    return selection.empty() ? canvas.inUnit(selectionUnit(canvas)).frame() : selection.positions->bounds();
}

Edit fillUnits(const Canvas& canvas, const Selection& selection, const Piece& piece) {
    return boxEdit(canvas, selection,
                   [piece](CanvasEditor& editor, const Box& box) { editor.apply(Mode::Add, VoxelSet(box), piece); });
}

Edit keepHeights(const Canvas& canvas, const Selection& selection, const Piece& piece, int low, int high) {
    return boxEdit(canvas, selection, [=](CanvasEditor& editor, const Box& box) {
        Box kept = box;
        kept.low.y = box.low.y + low;
        kept.high.y = box.low.y + high;
        VoxelSet rest(box);
        rest.erase(kept);
        editor.apply(Mode::Add, VoxelSet(kept), piece);
        editor.apply(Mode::Erase, rest);
    });
}

Edit invertUnits(const Canvas& canvas, const Selection& selection, const Piece& piece) {
    return boxEdit(canvas, selection, [piece](CanvasEditor& editor, const Box& box) {
        const VoxelSet filled = editor.canvas().filledIn(box);
        VoxelSet vacant(box);
        vacant.erase(filled);
        editor.apply(Mode::Add, vacant, piece);
        editor.apply(Mode::Erase, filled);
    });
}

Edit hollowUnits(const Canvas& canvas, const Selection& selection) {
    return boxEdit(canvas, selection, [selection](CanvasEditor& editor, const Box& box) {
        const VoxelSet filled = selection.empty() ? editor.canvas().filledIn(box) : *selection.positions;
        VoxelSet interior = filled;
        for (const Direction direction : allDirections) {
            interior.erase(filled.shell(direction));
        }
        editor.apply(Mode::Erase, interior);
    });
}

Edit eraseEverything(const Canvas& canvas) {
    return {[canvas](const Progress&) {
                EditOutcome outcome{{canvas.project()}};
                outcome.selection = Selection{};
                putGrid(outcome.project, canvas.asset(), {});
                return outcome;
            },
            true};
}

Edit moveEverything(const Canvas& canvas, const Motion& motion) {
    return boxEdit(canvas, {}, [motion](CanvasEditor& editor, const Box& box) {
        const Clip clip = Clip(editor.canvas(), std::array{box}).moved(motion, box);
        editor.apply(Mode::Erase, VoxelSet(box));
        const bool wraps = editor.canvas().isOneBlock() && motion.kind == Motion::Kind::Move;
        Box::around({0, 0, 0}).grown(wraps ? 1 : 0).forEach([&](glm::ivec3 tile) {
            clip.place(editor, tile * box.size());
        });
    });
}

LayerClip copyLayer(const Canvas& canvas, Layer layer) {
    const Box slice = sliceOf(canvas, layer);
    return {Clip(canvas.inUnit(selectionUnit(canvas)), std::array{slice}), slice, layer.axis};
}

Edit clearLayer(const Canvas& canvas, Layer layer) {
    const Box slice = layer.of(canvas.roughFrame());
    return canvasEdit(canvas, isSmall(canvas, slice), [slice](CanvasEditor& editor, EditOutcome&) {
        editor.apply(Mode::Erase, editor.canvas().filledIn(slice));
    });
}

Edit pasteLayer(const Canvas& canvas, const std::shared_ptr<const LayerClip>& copy, Layer layer, int count) {
    const Canvas inUnit = canvas.inUnit(copy->clip.unit());
    const Box first = sliceOf(canvas, layer);
    glm::ivec3 step(0);
    step[layer.axis] = canvas.unitSize()[layer.axis] / inUnit.unitSize()[layer.axis];
    const Box all = first.united(first.moved(step * (count - 1)));
    return {[=](const Progress& progress) {
                Project project = canvas.project();
                const Clip clip = copy->clip.adoptedBy(project).withAxesSwapped(copy->axis, layer.axis);
                const auto paste = [&](CanvasEditor& editor, EditOutcome&) {
                    editor.apply(Mode::Erase, editor.canvas().filledIn(all));
                    glm::ivec3 offset = step * layer.index;
                    offset[layer.axis] -= copy->slice.low[copy->axis];
                    for (int index = 0; index < count; ++index) {
                        clip.place(editor, offset + step * index);
                    }
                };
                return canvasEdit({project, canvas.asset(), inUnit.unit()}, false, paste).work(progress);
            },
            isSmall(inUnit, all.united(copy->slice))};
}

} // namespace vx
