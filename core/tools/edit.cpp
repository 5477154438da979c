#include "core/tools/edit.h"

namespace vx {
namespace {

/// As a double, since the volume of a box of cells can pass 64 bits.
double blockCount(const Canvas& canvas, const Box& units) {
    const glm::dvec3 size = canvas.blocksOf(units).size();
    return size.x * size.y * size.z;
}

} // namespace

Edit canvasEdit(Canvas canvas, bool quick, std::function<void(CanvasEditor&, EditOutcome&)> change) {
    return {[canvas = std::move(canvas), change = std::move(change)](const Progress& progress) {
                CanvasEditor editor(canvas, progress);
                EditOutcome outcome;
                change(editor, outcome);

                outcome.project = editor.build();
                return outcome;
            },
            quick};
}

Edit projectEdit(Project project, std::function<void(Project&)> change) {
    return {[project = std::move(project), change = std::move(change)](const Progress&) {
                EditOutcome outcome{project};
                change(outcome.project);
                return outcome;
            },
            true};
}

bool isSmall(const Canvas& canvas, const Box& units) {
    const int cellsPerBlock = canvas.resolution() * canvas.resolution() * canvas.resolution();
    return blockCount(canvas, units) <=
           (canvas.unit() == Unit::Block ? 1 << 16 : std::min(4096, (1 << 19) / cellsPerBlock));
}

bool isWithinReach(const Canvas& canvas, const Box& units) {
    return blockCount(canvas, units) <= (canvas.unit() == Unit::Block ? 1 << 26 : 1 << 18);
}

} // namespace vx
