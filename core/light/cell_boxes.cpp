#include "core/light/cell_boxes.h"

#include <map>

namespace vx {

Filling fillingOf(const ResolvedBlock& block, CellValue value) {
    if (block.render == RenderMode::Billboard || value == emptyCell) {
        return {};
    }
    if (block.hasGlass && block.isGlass(value)) {
        const double cloud = block.paintOf(value)->finish.cloud;
        return {cloud > 0 ? Stuff::Cloud : Stuff::Clear, static_cast<std::uint32_t>(cloud * Filling::cloudSteps)};
    }
    if (block.render == RenderMode::Transparent) {
        return {Stuff::Clear, static_cast<std::uint32_t>(block.definition->id) & 0x1FFFFFFF};
    }
    return {block.render == RenderMode::Cutout ? Stuff::Cutout : Stuff::Solid};
}

std::vector<Box> BitCube::boxes(bool whole) const {
    const auto at = [this](int y, int z) {
        return y < 0 || z < 0 || y >= side_ || z >= side_ ? 0 : rows_[y * side_ + z];
    };
    std::vector<std::uint32_t> left = rows_;
    const auto holds = [&](int y, int firstZ, int endZ, std::uint32_t run) {
        const auto* row = &left[static_cast<std::size_t>(y) * side_];
        return std::all_of(row + firstZ, row + endZ, [run](std::uint32_t bits) { return (bits & run) == run; });
    };
    std::vector<Box> found;
    for (int y = 0; y < side_; ++y) {
        for (int z = 0; z < side_; ++z) {
            while (const std::uint32_t bits = left[y * side_ + z]) {
                const int x = std::countr_zero(bits);
                Box box{{x, y, z}, {x + std::countr_one(bits >> x), y + 1, z + 1}};
                const auto run = static_cast<std::uint32_t>((std::uint64_t{1} << box.high.x) - (std::uint64_t{1} << x));
                while (box.high.z < side_ && holds(y, box.high.z, box.high.z + 1, run)) {
                    ++box.high.z;
                }
                while (box.high.y < side_ && holds(box.high.y, z, box.high.z, run)) {
                    ++box.high.y;
                }
                bool seen = whole;
                Box{{0, y, z}, {1, box.high.y, box.high.z}}.forEach([&](glm::ivec3 row) {
                    left[row.y * side_ + row.z] &= ~run;
                    const std::uint32_t own = at(row.y, row.z);
                    seen = seen || (run & ~(own << 1 & own >> 1 & at(row.y - 1, row.z) & at(row.y + 1, row.z) &
                                            at(row.y, row.z - 1) & at(row.y, row.z + 1))) != 0;
                });
                if (seen) {
                    found.push_back(box);
                }
            }
        }
    }
    return found;
}

std::vector<CellBox> boxesOfBlock(const ResolvedBlock& block) {
    const Shape& shape = *block.shape;
    const int side = shape.resolution();
    if (!block.hasGlass && shape.filledCount() == shape.bounds().volume()) {
        return std::vector<CellBox>(shape.empty() ? 0 : 1, {shape.bounds(), fillingOf(block, ownMaterial)});
    }
    std::map<Filling, BitCube> cubes;
    const auto cubeFor = [&](CellValue value) {
        return &cubes.try_emplace(fillingOf(block, value), side).first->second;
    };
    if (block.hasGlass) {
        std::vector<BitCube*> bySlot;
        std::ranges::transform(shape.values(), std::back_inserter(bySlot), cubeFor);
        shape.bounds().forEach([&](glm::ivec3 cell) {
            if (const int index = shape.indexOf(cell); shape.filled(index)) {
                bySlot[shape.slot(index)]->row(cell.y, cell.z) |= 1U << cell.x;
            }
        });
    } else {
        BitCube& cube = *cubeFor(ownMaterial);
        Box{{0, 0, 0}, {1, side, side}}.forEach([&](glm::ivec3 at) { cube.row(at.y, at.z) = shape.row(at.y, at.z); });
    }
    std::vector<CellBox> boxes;
    for (const auto& [filling, cube] : cubes) {
        for (const Box& box : cube.boxes(filling.stuff == Stuff::Cloud)) {
            boxes.push_back({box, filling});
        }
    }
    return boxes;
}

void joinBoxes(std::vector<CellBox>& boxes) {
    for (const int axis : {0, 2, 1}) {
        const auto section = [u = (axis + 1) % 3, v = (axis + 2) % 3](const CellBox& each) {
            return std::tuple(each.box.low[u], each.box.low[v], each.box.high[u], each.box.high[v], each.filling.tag());
        };
        std::ranges::sort(boxes, {}, [&](const CellBox& each) { return std::pair(section(each), each.box.low[axis]); });
        std::size_t kept = 0;
        for (const CellBox& next : boxes) {
            const Stuff stuff = next.filling.stuff;
            const bool joins = stuff == Stuff::Solid || stuff == Stuff::Clear || stuff == Stuff::Cloud;
            if (joins && kept > 0 && boxes[kept - 1].box.high[axis] == next.box.low[axis] &&
                section(boxes[kept - 1]) == section(next)) {
                boxes[kept - 1].box.high[axis] = next.box.high[axis];
            } else {
                boxes[kept++] = next;
            }
        }
        boxes.resize(kept);
    }
}

} // namespace vx
