#include "core/model/color_reduction.h"

#include <bit>
#include <cmath>
#include <map>

namespace vx {

PaletteColor paletteColorOf(Color pixel) {
    return {.color = {pixel.r, pixel.g, pixel.b}, .finish = {std::round(pixel.a / 0.255) / 1000}};
}

std::vector<int> reduceColors(std::span<const PaletteColor> colors, std::span<const std::int64_t> uses, int most) {
    // Merging pair by pair is slow for many colours, so first the commonest of each small cube stands for the cube.
    constexpr std::size_t mergeable = 3000;
    const int count = static_cast<int>(colors.size());
    std::vector<int> standIn(count);
    std::map<std::uint64_t, std::pair<int, std::int64_t>> cubes;
    for (int dropped = 0; dropped == 0 || cubes.size() > mergeable; ++dropped) {
        const auto cubeOf = [&](int index) -> std::uint64_t {
            Color color = colors[index].color;
            color.a = static_cast<std::uint8_t>(colors[index].finish.opacity * 255);
            return dropped == 0 ? index : color.packed() & (0xFFU << dropped & 0xFFU) * 0x01010101U;
        };
        cubes.clear();
        for (int index = 0; index < count && cubes.size() <= mergeable; ++index) {
            auto& [commonest, total] = cubes.try_emplace(cubeOf(index), index, 0).first->second;
            commonest = uses[index] > uses[commonest] ? index : commonest;
            total += uses[index];
        }
        for (int index = 0; index < count && cubes.size() <= mergeable; ++index) {
            standIn[index] = cubes[cubeOf(index)].first;
        }
    }

    std::vector<CellValue> cells;
    std::map<int, std::size_t> cellOf;
    for (const auto& [cube, content] : cubes) {
        cellOf[content.first] = cells.size();
        cells.insert(cells.end(), 1 + std::bit_width(static_cast<std::uint64_t>(content.second)), content.first + 1);
    }
    mergeNearestColors(cells, colors, most);
    for (int& index : standIn) {
        index = cells[cellOf[index]] - 1;
    }
    return standIn;
}

} // namespace vx
