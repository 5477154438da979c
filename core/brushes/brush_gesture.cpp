#include "core/brushes/brush_gesture.h"

#include "core/tools/brush_shapes.h"

namespace vx {

VoxelSet stampAt(const ToolContext& context, glm::ivec3 centre, int size, bool round) {
    const Box cube = cubeAround(centre, size);
    const Box box = context.layer ? context.layer->of(cube) : cube;
    return round ? roundedBox(box) : VoxelSet(box);
}

VoxelSet tipAt(const ToolContext& context, glm::ivec3 centre) {
    return stampAt(context, centre, context.settings.options.whole(tipSize), context.settings.options.isOn(tipRound));
}

Box tipCursor(const ToolContext& context, const Target& target, Mode mode) {
    return cubeAround(target.unitFor(mode), context.settings.options.whole(tipSize));
}

} // namespace vx
