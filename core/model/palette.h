#pragma once

#include "core/base/color.h"
#include "core/base/shared.h"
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

/// How a colour answers light. finishParts has the range of each value.
struct Finish {
    double opacity = 1;
    double emission = 0;
    double metallic = 0;
    double smoothness = 0;
    /// Multiplies the emission.
    double emissionPower = 1;
    /// The index of refraction, where it is see-through.
    double refraction = 1.5;
    /// Above 0, a see-through colour is a cloud of this density, with no surface to mirror light.
    double cloud = 0;

    auto operator<=>(const Finish&) const = default;
};

struct FinishPart {
    /// In a project file.
    std::string_view name;
    double Finish::* value;
    double low = 0;
    double high = 1;
};
inline constexpr auto finishParts = std::to_array<FinishPart>({{"opacity", &Finish::opacity},
                                                               {"emission", &Finish::emission},
                                                               {"metallic", &Finish::metallic},
                                                               {"smoothness", &Finish::smoothness},
                                                               {"emissionPower", &Finish::emissionPower, 0, 1e4},
                                                               {"refraction", &Finish::refraction, 1, 3},
                                                               {"cloud", &Finish::cloud}});

/// The keys and values of a MagicaVoxel dictionary, in their order.
using VoxPairs = std::vector<std::pair<std::string, std::string>>;

/// What a colour was in a .vox file, so that it can be written back as it was.
struct VoxOrigin {
    /// From 1 to 255, or 0 for a colour from anywhere else. Games take a voxel's material from this.
    int index = 0;
    Shared<VoxPairs> material;

    bool operator==(const VoxOrigin&) const = default;
};

/// What shapes call a colour in the file that it was read from. It outlasts changes to the colour, so that those
/// rewrite no shape. It is no part of the look, so all compare equal.
struct SwatchLabel {
    std::string text;

    bool operator==(const SwatchLabel& /*other*/) const { return true; }
};

struct PaletteColor {
    /// Its alpha is always 255: see `finish.opacity`.
    Color color;
    Route route = Route::Inherit;
    AssetId material = AssetId::None;
    Finish finish;
    VoxOrigin vox;
    Fields unknown;
    SwatchLabel label;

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
