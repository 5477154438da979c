#include "core/edit/part_blocks.h"

#include "core/model/block_facts.h"
#include "core/voxel/recolor.h"

namespace vx {

ShapeStyle styleWhenCutDown(const Project& project, AssetId definition, int lostCells, Layout otherwise) {
    if (const ShapePtr own = project.shapeOf({.definition = definition}); own && own->style().layout == Layout::Slabs) {
        return {.layout = Layout::Slabs, .secondaryHeight = std::max(0, own->secondaryHeight() - lostCells)};
    }
    return {.layout = otherwise};
}

Block paintedOver(const Project& project, const Block& old, Block paint) {
    const ShapePtr& whole = project.shapeOf(paint);
    if (!old.shape || old.shape->full() || (whole && (!whole->full() || whole->painted())) ||
        isBillboard(project, paint)) {
        return paint;
    }
    const ShapeStyle style =
        styleWhenCutDown(project, paint.definition, old.shape->resolution() - old.shape->bounds().high.y,
                         old.shape->style().layout == Layout::TopCap ? Layout::TopCap : Layout::Default);
    const ShapePtr cells = old.shape->turned((old.turn - paint.turn) & 3);
    return {.definition = paint.definition, .turn = paint.turn, .shape = unpaintedShape(*cells, style)};
}

} // namespace vx
