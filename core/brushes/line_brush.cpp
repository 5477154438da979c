#include "core/brushes/figure_gesture.h"
#include "core/model/block_facts.h"
#include "core/tools/brush_shapes.h"

namespace vx {
namespace {

/// A block that is longer than it is deep, such as a fence, turns to run along a line.
ToolContext turnedAlong(ToolContext context, glm::ivec3 line) {
    const Shape* shape = occupiedShape(context.canvas.project(), {.definition = context.ink.definition});
    if (shape == nullptr || context.canvas.unit() != Unit::Block || !context.settings.mix.empty()) {
        return context;
    }
    const glm::ivec3 size = glm::abs(turnedVector(shape->bounds().size(), context.settings.turn));
    if ((size.x - size.z) * (std::abs(line.x) - std::abs(line.z)) < 0) {
        context.settings.turn = (context.settings.turn + 1) % 4;
    }
    return context;
}

class LineGesture : public FigureGesture {
public:
    using FigureGesture::FigureGesture;

    Edit edit() const override {
        const bool thin = context().settings.options.whole(tipSize) <= 4;
        return strokeEdit(turnedAlong(context(), drag().to() - drag().from()),
                          thin || isSmall(context().canvas, extent()),
                          [from = drag().from(), to = drag().to()](const ToolContext& context, const Progress&) {
                              VoxelSet line;
                              for (const glm::ivec3 at : lineBetween(from, to)) {
                                  line.insert(tipAt(context, at));
                              }
                              return line;
                          });
    }
};

} // namespace

Brush lineBrush() {
    return {.id = "line",
            .title = "Line",
            .tip = "Drag a straight line",
            .icon = "brush-line",
            .keys = "L",
            .options = {&tipSize, &tipRound},
            .sizeOption = &tipSize,
            .start = startStroke<LineGesture>,
            .cursor = tipCursor};
}

} // namespace vx
