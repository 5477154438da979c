#pragma once

#include "core/model/project.h"

// Edits that renumber a palette also renumber the cells of every shape that uses it, so those keep their look.

namespace vx {

/// The new number of each old colour, so that a selection can follow. Entry 0 is the block's own material.
using ColorRenumbering = std::vector<CellValue>;

enum class ColorOrder : std::uint8_t { Hue, Lightness, Use };

/// What a new palette holds: greys, then four shades of each of fourteen hues.
std::vector<PaletteColor> startingColors();

/// How many stored cells have each value, from the block's own material up.
std::vector<std::int64_t> colorUse(const Project& project, AssetId palette);

/// Appends a colour and returns its number.
CellValue addColor(Project& project, AssetId palette, const PaletteColor& color);
/// Cells of a removed colour take the nearest that remains, or the block's own material when none does.
ColorRenumbering removeColors(Project& project, AssetId palette, std::span<const CellValue> values);
/// The colour ends up with the number `to`.
ColorRenumbering moveColor(Project& project, AssetId palette, CellValue from, CellValue to);
ColorRenumbering sortColors(Project& project, AssetId palette, ColorOrder order);
/// Inserts `count` colours after the lower of the two, in even steps toward the other.
ColorRenumbering insertGradient(Project& project, AssetId palette, CellValue first, CellValue second, int count);
/// Merges colours that agree in everything: route, material and finish too.
ColorRenumbering mergeDuplicateColors(Project& project, AssetId palette);
ColorRenumbering dropUnusedColors(Project& project, AssetId palette);
/// Repaints every cell of one colour with another, which may be the block's own material. The palette stays.
void replaceColor(Project& project, AssetId palette, CellValue from, CellValue to);

} // namespace vx
