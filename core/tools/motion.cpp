#include "core/tools/motion.h"

namespace vx {

Box Motion::of(const Box& box, const Box& frame) const {
    Box result = box.moved(offset);
    if (kind == Kind::Flip) {
        result.low[axis] = frame.low[axis] + frame.high[axis] - box.high[axis];
        result.high[axis] = frame.low[axis] + frame.high[axis] - box.low[axis];
    } else if (kind == Kind::Turn) {
        // The turn takes u to v, and v to -u.
        const int u = (axis + 1) % 3;
        const int v = (axis + 2) % 3;
        const int slack = (frame.size()[u] - frame.size()[v]) / 2;
        result.low[u] = frame.low[u] + slack + frame.high[v] - box.high[v];
        result.low[v] = frame.low[v] - slack + box.low[u] - frame.low[u];
        result.high[u] = result.low[u] + box.size()[v];
        result.high[v] = result.low[v] + box.size()[u];
    }
    return result;
}

Block Motion::of(const Block& block, const Project& project) const {
    Block result = block;
    if (kind == Kind::Turn && axis == 1) {
        result.turn = (block.turn + 1) & 3;
        return result;
    }
    const ShapePtr& shape = project.shapeOf(block);
    if (kind == Kind::Move || !shape) {
        return result;
    }
    const ShapePtr before = shape->turned(block.turn);
    const Box whole = Box::around({0, 0, 0}).scaled(shape->resolution());
    std::vector<CellValue> cells(shape->cellCount());
    whole.forEach(
        [&](glm::ivec3 cell) { cells[shape->indexOf(of(Box::around(cell), whole).low)] = before->value(cell); });
    const ShapePtr after = Shape::fromCells(shape->resolution(), cells, shape->style());
    for (int more = 0; more < 4; ++more) {
        result.turn = (block.turn + more) & 3;
        if (sameShape(shape->turned(result.turn), after)) {
            return result;
        }
    }
    result.turn = block.turn;
    result.sharedShape = AssetId::None;
    result.shape = after->turned(-block.turn);
    return result;
}

} // namespace vx
