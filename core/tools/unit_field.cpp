#include "core/tools/unit_field.h"

#include <unordered_map>

namespace vx {

UnitField::UnitField(const Canvas& canvas, const Box& box, std::optional<Layer> layer) : UnitField(box) {
    std::unordered_map<Piece, std::uint32_t, PieceHash> known;
    canvas.forEachRun(layer ? layer->of(box) : box, [&](Box run, const Piece& piece) {
        const auto [place, isNew] = known.try_emplace(piece, pieces_.size() + 1);
        if (isNew) {
            pieces_.push_back(piece);
        }
        if (layer) {
            run.low[layer->axis] = box.low[layer->axis];
            run.high[layer->axis] = box.high[layer->axis];
        }
        fill(run, place->second);
    });
}

int UnitField::filledBeside(glm::ivec3 at) const {
    return static_cast<int>(
        std::ranges::count_if(allDirections, [&](Direction side) { return (*this)[at + normalOf(side)] != 0; }));
}

double UnitField::density(glm::ivec3 at, int reach) const {
    const Box cube = Box::around(at).grown(reach);
    int filled = 0;
    cube.intersected(box_).forEach([&](glm::ivec3 each) { filled += values_[indexOf(each)] != 0 ? 1 : 0; });
    return filled / static_cast<double>(cube.volume());
}

} // namespace vx
