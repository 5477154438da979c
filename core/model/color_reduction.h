#pragma once

#include "core/model/palette.h"

namespace vx {

/// A pixel as a palette colour: its alpha becomes the opacity.
PaletteColor paletteColorOf(Color pixel);

/// For each colour, the place of the one that stands in for it, so that at most `most` remain. `uses` says how often
/// each occurs: common colours stay as they are. Fast even for the colours of a photograph.
std::vector<int> reduceColors(std::span<const PaletteColor> colors, std::span<const std::int64_t> uses, int most);

} // namespace vx
