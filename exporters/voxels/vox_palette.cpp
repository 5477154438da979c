#include "exporters/voxels/vox_palette.h"

#include "core/model/color_reduction.h"

namespace vx {
namespace {

constexpr int voxColorCount = 255;

/// At most 255 swatches, and the place among them of each colour of the cells.
struct VoxSwatches {
    std::vector<PaletteColor> colors;
    std::vector<int> places;
};

std::optional<VoxSwatches> ownSwatches(const Project& project, const ColoredCells& cells) {
    for (const Palette& palette : project.palettes.all()) {
        std::vector<int> places;
        for (std::size_t index = 0; index < cells.colors.size() && palette.colors.size() <= voxColorCount; ++index) {
            const PaletteColor& used = cells.colors[index];
            const auto same = std::ranges::find_if(palette.colors, [&](const PaletteColor& swatch) {
                return swatch.color == used.color && swatch.finish == used.finish && swatch.vox == used.vox;
            });
            if (same == palette.colors.end()) {
                break;
            }
            places.push_back(cells.swatches[index].palette == palette.id
                                 ? cells.swatches[index].value - 1
                                 : static_cast<int>(same - palette.colors.begin()));
        }
        if (places.size() == cells.colors.size()) {
            return VoxSwatches{palette.colors, std::move(places)};
        }
    }
    return std::nullopt;
}

VoxSwatches reducedSwatches(const ExportJob& job, const ColoredCells& cells) {
    VoxSwatches swatches;
    std::map<int, int> placeOf;
    for (const int standIn : reduceColors(cells.colors, cells.uses, voxColorCount)) {
        const auto [known, isNew] = placeOf.try_emplace(standIn, placeOf.size());
        if (isNew) {
            swatches.colors.push_back(cells.colors[standIn]);
        }
        swatches.places.push_back(known->second);
    }
    if (swatches.colors.size() < cells.colors.size()) {
        job.warnings.push_back(say("a .vox file holds 255 colours, so %1 were reduced to that", cells.colors.size()));
    }
    return swatches;
}

} // namespace

VoxPalette voxPaletteOf(const ExportJob& job, const ColoredCells& cells) {
    const std::optional<VoxSwatches> own = ownSwatches(job.project, cells);
    const VoxSwatches swatches = own ? *own : reducedSwatches(job, cells);
    VoxPalette palette{.swatches = std::vector<std::uint8_t>(swatches.colors.size())};
    palette.colors.fill({.color = {0, 0, 0}});
    std::array<bool, 256> taken{true};
    const auto offer = [&](int place, int index) {
        if (palette.swatches[place] == 0 && !std::exchange(taken[index], true)) {
            palette.swatches[place] = static_cast<std::uint8_t>(index);
            palette.colors[index] = swatches.colors[place];
        }
    };
    const auto firstFree = [&] { return static_cast<int>(std::ranges::find(taken, false) - taken.begin()); };
    const int count = static_cast<int>(swatches.colors.size());
    for (const int place : swatches.places) { // Where two claim one index, a colour in use gets it.
        offer(place, swatches.colors[place].vox.index);
    }
    for (int place = 0; place < count; ++place) {
        offer(place, swatches.colors[place].vox.index);
    }
    for (int place = 0; place < count; ++place) {
        offer(place, place + 1);
    }
    for (int place = 0; place < count; ++place) {
        offer(place, firstFree() % 256);
    }
    for (const int place : swatches.places) {
        palette.indices.push_back(palette.swatches[place]);
    }
    for (int index = 1; index <= voxColorCount; ++index) {
        if (!taken[index]) {
            palette.swatches.push_back(static_cast<std::uint8_t>(index));
        }
    }
    if (count < voxColorCount) { // Part of a palette is easier to read with each colour at its index.
        std::ranges::sort(palette.swatches);
    }
    return palette;
}

} // namespace vx
