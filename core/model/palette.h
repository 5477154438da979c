#pragma once

#include "core/base/color.h"
#include "core/model/asset.h"
#include "core/voxel/shape.h"

namespace vx {

/// How a game should treat matter. It has no effect on the look.
struct Material : Asset {
    static constexpr AssetKind kind = AssetKind::Material;

    /// In kg/m³.
    double density = 0;
    double hardness = 0;
    double friction = 0;

    bool operator==(const Material&) const = default;
};

/// Which of a block's two profiles a colour is painted over. The numbers are those of `color32` in exported levels.
enum class Route : std::uint8_t { Inherit, Primary, Secondary, Flat };

/// How a colour answers light. Each value is from 0 to 1.
struct Finish {
    double opacity = 1;
    double emission = 0;
    double metallic = 0;
    double smoothness = 0;

    auto operator<=>(const Finish&) const = default;
};

struct PaletteColor {
    /// Its alpha is always 255: see `finish.opacity`.
    Color color;
    Route route = Route::Inherit;
    AssetId material = AssetId::None;
    Finish finish;
    Fields unknown;

    bool operator==(const PaletteColor&) const = default;
};

struct Palette : Asset {
    static constexpr AssetKind kind = AssetKind::Palette;

    std::vector<PaletteColor> colors;

    /// The colour of a cell; null for the block's own material.
    const PaletteColor* colorOf(CellValue value) const {
        return value >= 1 && value <= std::ssize(colors) ? &colors[value - 1] : nullptr;
    }
    bool operator==(const Palette&) const = default;
};

} // namespace vx
