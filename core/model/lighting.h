#pragma once

#include "core/model/profile.h"

#include <glm/vec3.hpp>

namespace vx {

struct Sun {
    /// Toward it. Of any length but 0.
    glm::dvec3 direction{-0.35, 0.7, 0.62};
    Color color;
    /// The irradiance on a face that looks at it.
    double strength = 3;
    /// Its width, in degrees.
    double size = 3;
    Fields unknown;

    bool operator==(const Sun&) const = default;
};

/// A physical sky follows the sun, and reddens it when it is low.
enum class SkyKind : std::uint8_t { Even, Physical, Image };

struct Sky {
    SkyKind kind = SkyKind::Even;
    /// These two give the radiance of an even sky, and multiply that of another.
    Color color;
    double strength = 0.5;
    /// A panorama of 360 by 180 degrees, as ImageRef::path.
    std::string image;
    /// Of the panorama, in degrees counter-clockwise seen from above.
    double turn = 0;
    Fields unknown;

    bool operator==(const Sky&) const = default;
};

/// What is seen around the model. Against a colour or nothing, the ground shows only the shadows that fall on it.
enum class Background : std::uint8_t { Sky, Color, Clear };
/// How radiance becomes a pixel. None has no exposure and no bloom either.
enum class Tone : std::uint8_t { Natural, Filmic, None };

/// How the path tracer lights and shows a level or an object. lightingNumbers has the range of each number.
struct Lighting {
    static constexpr double mostStrength = 1e6;
    static constexpr double widestSun = 90;

    Sun sun;
    Sky sky;
    /// A floor without end, under the lowest cell.
    bool ground = true;
    Color groundColor{0xb4, 0xb0, 0xaa};
    Background background = Background::Sky;
    Color backgroundColor{0xe6, 0xe2, 0xda};
    /// Multiplies the light of every glowing cell.
    double glow = 1;
    /// At 1, the air hides most of what lies a scene's width away.
    double haze = 0;
    /// In stops.
    double exposure = 0;
    Tone tone = Tone::Natural;
    double bloom = 0.2;
    /// These two are widths, in cells.
    double bevel = 0;
    double outline = 0;
    /// Bevels and outlines go round every cell, not only along the edges of the form.
    bool everyCell = false;
    Fields unknown;

    bool operator==(const Lighting&) const = default;
};

struct LightingNumber {
    /// In a project file.
    std::string_view name;
    double Lighting::* value;
    double low = 0;
    double high = 1;
};
inline constexpr auto lightingNumbers = std::to_array<LightingNumber>({{"glow", &Lighting::glow, 0, 1000},
                                                                       {"haze", &Lighting::haze},
                                                                       {"exposure", &Lighting::exposure, -16, 16},
                                                                       {"bloom", &Lighting::bloom},
                                                                       {"bevel", &Lighting::bevel, 0, 0.5},
                                                                       {"outline", &Lighting::outline, 0, 0.5}});

} // namespace vx
