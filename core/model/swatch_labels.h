#pragma once

#include "core/model/palette.h"

#include <optional>

namespace vx {

/// What shapes in a file call each colour of a palette. A number would change with the palette's order, and then mean
/// something else in the shapes that a merge brings in. A colour with no label yet gets its six digits, with a mark
/// after them where those are not enough.
std::vector<std::string> swatchLabelsOf(const Palette& palette);
/// The colour that it stood for when it was given.
std::optional<Color> colorOfSwatchLabel(std::string_view label);

} // namespace vx
