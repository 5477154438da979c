#include "core/model/fingerprint.h"

#include "core/base/text.h"

#include <cmath>
#include <unordered_map>

namespace vx {
namespace {

std::uint64_t hashOfPaint(const PaletteColor* paint) {
    if (paint == nullptr) {
        return 1;
    }
    std::uint64_t hash = mixHash(paint->color.packed(), static_cast<std::uint64_t>(paint->route) + 2);
    for (const FinishPart& part : finishParts) {
        hash = mixHash(hash, std::llround(paint->finish.*part.value * 1e6));
    }
    return mixHash(hash, paint->material != AssetId::None ? 1 : 0);
}

std::uint64_t hashOfCells(const Project& project, const Shape& shape) {
    const Palette* palette = project.palettes.find(shape.style().palette);
    std::vector<std::uint64_t> paints;
    for (const CellValue value : shape.values()) {
        paints.push_back(hashOfPaint(palette != nullptr ? palette->colorOf(value) : nullptr));
    }
    std::uint64_t hash = mixHash(shape.resolution(), static_cast<std::uint64_t>(shape.style().layout));
    shape.bounds().forEach([&](glm::ivec3 cell) {
        if (const int index = shape.indexOf(cell); shape.filled(index)) {
            hash = mixHash(hash, paints[shape.slot(index)] + index);
        }
    });
    return hash;
}

} // namespace

std::string fingerprintOf(const Project& project, const Grid& grid) {
    std::unordered_map<const Shape*, std::uint64_t> known;
    std::uint64_t sum = 0;
    grid.forEachBlock([&](glm::ivec3 at, const Block& block) {
        const Shape* shape = project.shapeOf(block).get();
        const auto [cells, isNew] = known.try_emplace(shape, 1);
        if (isNew && shape != nullptr) {
            cells->second = hashOfCells(project, *shape);
        }
        const int dress = block.turn + (block.definition != AssetId::None ? 4 : 0);
        sum += mixHash(mixHash(PositionHash{}(at), cells->second), dress);
    });
    return hexText(sum);
}

} // namespace vx
