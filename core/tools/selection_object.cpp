#include "core/tools/selection_object.h"

#include "core/edit/cell_editor.h"
#include "core/model/scene.h"
#include "core/placement/object_making.h"
#include "core/tools/selection_edits.h"

namespace vx {

Edit objectFromSelection(const Canvas& level, const Selection& selection, const std::string& name) {
    const Canvas canvas = level.inUnit(selection.unit);
    const auto work = [=, id = level.asset()](const Progress& progress) {
        Project bare = canvas.project();
        putGrid(bare, id, {});
        CanvasEditor editor({bare, id, canvas.unit()}, progress);
        copyOf(canvas, selection).place(editor);
        EditOutcome outcome{{editor.build()}};
        const Grid rest = gridOf(eraseSelection(canvas, selection).work(progress).project, id);
        blocksToObject(outcome.project, id, gridOf(outcome.project, id), rest, name);
        outcome.selection = Selection{};
        return outcome;
    };
    return {work, isSmall(canvas, selection.positions->bounds())};
}

} // namespace vx
