#include "core/edit/palette_edits.h"

#include "core/edit/project_walk.h"
#include "core/voxel/recolor.h"

#include <cmath>
#include <numeric>
#include <unordered_map>

namespace vx {
namespace {

std::vector<PaletteColor> colorsOfPalette(const Project& project, AssetId palette) {
    const Palette* found = project.palettes.find(palette);
    return found != nullptr ? found->colors : std::vector<PaletteColor>{};
}

std::vector<CellValue> numbersFrom(CellValue first, std::size_t count) {
    std::vector<CellValue> numbers(count);
    std::iota(numbers.begin(), numbers.end(), first);
    return numbers;
}

void renumberCells(Project& project, AssetId palette, const ColorRenumbering& renumbering) {
    const auto renumbered = [&](CellValue value) {
        return value < std::ssize(renumbering) ? renumbering[value] : ownMaterial;
    };
    rewriteShapes(project, [&](const ShapePtr& shape) {
        if (shape->style().palette != palette || std::ranges::equal(shape->values(), shape->values(), {}, renumbered)) {
            return shape;
        }
        return recoloredShape(*shape, shape->style(), renumbered);
    });
}

/// Keeps the colours of `order`, in that order. The cells of any other take the kept one that `heirOf` names.
ColorRenumbering rearrangeColors(Project& project, AssetId palette, const std::vector<CellValue>& order,
                                 const std::function<CellValue(CellValue)>& heirOf = {}) {
    const std::vector<PaletteColor> before = colorsOfPalette(project, palette);
    std::vector<PaletteColor> after;
    ColorRenumbering renumbering(before.size() + 1, ownMaterial);
    for (const CellValue value : order) {
        after.push_back(before[value - 1]);
        renumbering[value] = static_cast<CellValue>(after.size());
    }
    for (CellValue value = 1; heirOf && value <= std::ssize(before); ++value) {
        if (renumbering[value] == ownMaterial) {
            renumbering[value] = renumbering[heirOf(value)];
        }
    }
    project.palettes.update(palette, [&](Palette& changed) { changed.colors = std::move(after); });
    renumberCells(project, palette, renumbering);
    return renumbering;
}

int lightnessOf(Color color) {
    return 299 * color.r + 587 * color.g + 114 * color.b;
}

/// Which twelfth of the colour wheel, from red; greys come before them all.
int hueBandOf(Color color) {
    const auto [low, high] = std::minmax({color.r, color.g, color.b});
    if (high - low <= high / 8) {
        return -1;
    }
    const double turns =
        std::atan2(std::sqrt(3.0) * (color.g - color.b), 2.0 * color.r - color.g - color.b) / (2 * glm::pi<double>());
    return static_cast<int>(std::lround((turns + 1) * 12)) % 12;
}

Color mixedColor(Color from, Color to, double share) {
    const auto mix = [share](double a, double b) {
        return static_cast<std::uint8_t>(std::lround(a + (b - a) * share));
    };
    return {mix(from.r, to.r), mix(from.g, to.g), mix(from.b, to.b)};
}

int swatchDistance(const PaletteColor& a, const PaletteColor& b) {
    constexpr int otherRoute = 1 << 21; // That would swap the texture.
    const auto withOpacity = [](const PaletteColor& swatch) {
        Color color = swatch.color;
        color.a = static_cast<std::uint8_t>(std::lround(swatch.finish.opacity * 255));
        return color;
    };
    return 2 * (colorDistance(withOpacity(a), withOpacity(b)) + (a.route != b.route ? otherRoute : 0)) +
           (a != b ? 1 : 0);
}

} // namespace

std::vector<PaletteColor> startingColors() {
    constexpr std::array<Color, 14> hues{{{214, 62, 62},
                                          {236, 128, 54},
                                          {244, 196, 66},
                                          {164, 200, 70},
                                          {82, 164, 76},
                                          {56, 172, 150},
                                          {74, 178, 226},
                                          {66, 112, 212},
                                          {128, 92, 204},
                                          {222, 102, 168},
                                          {226, 170, 132},
                                          {150, 102, 62},
                                          {146, 138, 112},
                                          {110, 126, 148}}};
    constexpr Color shadow{26, 20, 44};
    constexpr Color light{255, 250, 232};
    std::vector<PaletteColor> colors;
    colors.reserve(8 + 4 * hues.size());
    for (int step = 0; step < 8; ++step) {
        colors.push_back({mixedColor({255, 255, 255}, {20, 20, 24}, step / 7.0)});
    }
    for (const Color hue : hues) {
        for (const Color shade :
             {mixedColor(hue, light, 0.45), hue, mixedColor(hue, shadow, 0.3), mixedColor(hue, shadow, 0.58)}) {
            colors.push_back({shade});
        }
    }
    return colors;
}

std::vector<std::int64_t> colorUse(const Project& project, AssetId palette) {
    std::unordered_map<const Shape*, std::int64_t> copies;
    forEachStoredShape(project, [&](const ShapePtr& shape, int count) {
        if (shape->style().palette == palette) {
            copies[shape.get()] += count;
        }
    });
    std::vector<std::int64_t> use(colorsOfPalette(project, palette).size() + 1);
    for (const auto& [shape, count] : copies) {
        std::vector<int> bySlot(shape->values().size(), shape->values().size() == 1 ? shape->filledCount() : 0);
        for (int word = 0; bySlot.size() > 1 && word < std::ssize(shape->bits()); ++word) {
            for (std::uint64_t rest = shape->bits()[word]; rest != 0; rest &= rest - 1) {
                ++bySlot[shape->slot(64 * word + std::countr_zero(rest))];
            }
        }
        for (int slot = 0; slot < std::ssize(bySlot) && shape->values()[slot] < std::ssize(use); ++slot) {
            use[shape->values()[slot]] += bySlot[slot] * count;
        }
    }
    return use;
}

CellValue addColor(Project& project, AssetId palette, const PaletteColor& color) {
    project.palettes.update(palette, [&](Palette& changed) { changed.colors.emplace_back(color).label = {}; });
    return static_cast<CellValue>(colorsOfPalette(project, palette).size());
}

ColorRenumbering removeColors(Project& project, AssetId palette, std::span<const CellValue> values) {
    const std::vector<PaletteColor> colors = colorsOfPalette(project, palette);
    std::vector<CellValue> kept = numbersFrom(1, colors.size());
    std::erase_if(kept, [&](CellValue value) { return std::ranges::find(values, value) != values.end(); });
    return rearrangeColors(project, palette, kept, [&](CellValue removed) {
        const auto distance = [&](CellValue other) { return swatchDistance(colors[removed - 1], colors[other - 1]); };
        return kept.empty() ? ownMaterial : std::ranges::min(kept, {}, distance);
    });
}

ColorRenumbering moveColor(Project& project, AssetId palette, CellValue from, CellValue to) {
    std::vector<CellValue> order = numbersFrom(1, colorsOfPalette(project, palette).size());
    if (std::erase(order, from) > 0) {
        order.insert(order.begin() + std::clamp<std::ptrdiff_t>(to - 1, 0, std::ssize(order)), from);
    }
    return rearrangeColors(project, palette, order);
}

ColorRenumbering sortColors(Project& project, AssetId palette, ColorOrder order) {
    const std::vector<PaletteColor> colors = colorsOfPalette(project, palette);
    const auto use = order == ColorOrder::Use ? colorUse(project, palette) : std::vector<std::int64_t>{};
    std::vector<CellValue> sorted = numbersFrom(1, colors.size());
    std::ranges::stable_sort(sorted, {}, [&](CellValue value) -> std::pair<std::int64_t, int> {
        const Color color = colors[value - 1].color;
        if (order == ColorOrder::Use) {
            return {-use[value], 0};
        }
        return {order == ColorOrder::Hue ? hueBandOf(color) : 0, -lightnessOf(color)};
    });
    return rearrangeColors(project, palette, sorted);
}

ColorRenumbering insertGradient(Project& project, AssetId palette, CellValue first, CellValue second, int count) {
    const std::vector<PaletteColor> colors = colorsOfPalette(project, palette);
    const auto [low, high] = std::minmax(first, second);
    ColorRenumbering renumbering = numbersFrom(0, colors.size() + 1);
    if (low < 1 || high > std::ssize(colors) || count < 1) {
        return renumbering;
    }
    const PaletteColor& from = colors[low - 1];
    const PaletteColor& to = colors[high - 1];
    std::vector<PaletteColor> steps;
    for (int step = 1; step <= count; ++step) {
        const double share = step / (count + 1.0);
        Finish& finish = steps.emplace_back(mixedColor(from.color, to.color, share), from.route, from.material).finish;
        for (const FinishPart& part : finishParts) {
            finish.*part.value =
                std::round(std::lerp(from.finish.*part.value, to.finish.*part.value, share) * 1000) / 1000;
        }
    }
    project.palettes.update(palette, [&, at = low](Palette& changed) {
        changed.colors.insert(changed.colors.begin() + at, steps.begin(), steps.end());
    });
    for (CellValue& value : std::span(renumbering).subspan(low + 1)) {
        value += count;
    }
    renumberCells(project, palette, renumbering);
    return renumbering;
}

ColorRenumbering mergeDuplicateColors(Project& project, AssetId palette) {
    const std::vector<PaletteColor> colors = colorsOfPalette(project, palette);
    std::unordered_map<std::uint32_t, std::vector<CellValue>> keptByRgb;
    std::vector<CellValue> kept;
    std::vector<CellValue> firstEqual(colors.size() + 1);
    for (CellValue value = 1; value <= std::ssize(colors); ++value) {
        std::vector<CellValue>& alike = keptByRgb[colors[value - 1].color.packed()];
        const auto equal =
            std::ranges::find(alike, colors[value - 1], [&](CellValue other) { return colors[other - 1]; });
        if (equal != alike.end()) {
            firstEqual[value] = *equal;
        } else {
            alike.push_back(value);
            kept.push_back(value);
        }
    }
    return rearrangeColors(project, palette, kept, [&](CellValue value) { return firstEqual[value]; });
}

ColorRenumbering dropUnusedColors(Project& project, AssetId palette) {
    const std::vector<std::int64_t> use = colorUse(project, palette);
    std::vector<CellValue> kept = numbersFrom(1, use.size() - 1);
    std::erase_if(kept, [&](CellValue value) { return use[value] == 0; });
    return rearrangeColors(project, palette, kept);
}

void replaceColor(Project& project, AssetId palette, CellValue from, CellValue to) {
    ColorRenumbering renumbering = numbersFrom(0, colorsOfPalette(project, palette).size() + 1);
    if (from > ownMaterial && to >= ownMaterial && std::max(from, to) < std::ssize(renumbering)) {
        renumbering[from] = to;
        renumberCells(project, palette, renumbering);
    }
}

} // namespace vx
