#include "core/sculpt/shading.h"

#include <map>
#include <memory>

namespace vx {

namespace {

/// Lightness and the two opponent axes of Oklab.
glm::dvec3 perceived(Color color) {
    const glm::dvec3 light(linearFromSrgb(color.r), linearFromSrgb(color.g), linearFromSrgb(color.b));
    const glm::dvec3 cones =
        light * glm::dmat3(0.41222, 0.53633, 0.05145, 0.21190, 0.68070, 0.10740, 0.08830, 0.28172, 0.62998);
    return glm::pow(cones, glm::dvec3(1.0 / 3)) *
           glm::dmat3(0.21045, 0.79362, -0.00407, 1.97800, -2.42859, 0.45059, 0.02590, 0.78277, -0.80868);
}

/// Painters shift the hue along a ramp, so swatches that lie side by side may differ more.
bool shareARamp(const PaletteColor& one, const PaletteColor& other, bool adjacent) {
    const glm::dvec3 a = perceived(one.color);
    const glm::dvec3 b = perceived(other.color);
    const glm::dvec2 hueA(a.y, a.z);
    const glm::dvec2 hueB(b.y, b.z);
    const bool sameHue = glm::distance(hueA, hueB) < (adjacent ? 0.04 : 0.025) ||
                         glm::dot(hueA, hueB) > (adjacent ? 0.5 : 0.82) * glm::length(hueA) * glm::length(hueB) + 2e-4;
    return sameHue && std::abs(a.x - b.x) > 0.01 && std::abs(a.x - b.x) < 0.25 && one.route == other.route &&
           one.finish == other.finish;
}

/// Remembers the shades that it has found, and so holds the pieces that it returns.
class ShadeSteps {
public:
    explicit ShadeSteps(Project project) : project_(std::move(project)) {}

    const Piece* of(const Piece* piece, int steps) {
        const Ink* ink = std::get_if<Ink>(piece);
        const Palette* palette = ink != nullptr && steps != 0 ? project_.palettes.find(ink->palette) : nullptr;
        if (palette == nullptr) {
            return piece;
        }
        const auto [known, isNew] = known_.try_emplace({ink->value, ink->palette, ink->definition, steps}, *ink);
        for (int step = 0; isNew && step < std::abs(steps); ++step) {
            CellValue& value = std::get<Ink>(known->second).value;
            value = nextShade(*palette, value, steps > 0);
        }
        return &known->second;
    }

private:
    Project project_;
    std::map<std::tuple<CellValue, AssetId, AssetId, int>, Piece> known_;
};

} // namespace

CellValue nextShade(const Palette& palette, CellValue value, bool lighter) {
    const PaletteColor* own = palette.colorOf(value);
    const auto isKin = [&](CellValue other) {
        return own != nullptr && palette.colorOf(other) != nullptr &&
               shareARamp(*own, *palette.colorOf(other), std::abs(other - value) == 1);
    };
    const bool onRamp = isKin(value - 1) || isKin(value + 1);
    CellValue best = value;
    double least = 1;
    for (CellValue other = onRamp ? value - 1 : 1; other <= (onRamp ? value + 1 : std::ssize(palette.colors));
         ++other) {
        if (isKin(other)) {
            const glm::dvec3 change = perceived(palette.colorOf(other)->color) - perceived(own->color);
            if ((change.x > 0) == lighter && glm::length(change * glm::dvec3(1, 2, 2)) < least) {
                least = glm::length(change * glm::dvec3(1, 2, 2));
                best = other;
            }
        }
    }
    return best;
}

Retouch lightening(const Project& project, bool lighter) {
    return {1, [steps = std::make_shared<ShadeSteps>(project), lighter](const UnitField& field, glm::ivec3 at,
                                                                        const glm::dmat4&) {
                return steps->of(field.pieceAt(at), lighter ? 1 : -1);
            }};
}

Retouch creaseShading(const Project& project) {
    return {2,
            [steps = std::make_shared<ShadeSteps>(project)](const UnitField& field, glm::ivec3 at, const glm::dmat4&) {
                if (field[at] == 0 || field.filledBeside(at) == 6) {
                    return field.pieceAt(at);
                }
                // Around a cell of a flat wall, 60% is filled; at an outer edge 36%, and in a corner's crease 76%.
                const double filled = field.density(at, 2);
                return steps->of(field.pieceAt(at), filled > 0.8 ? -2 : (filled > 0.67 ? -1 : (filled < 0.42 ? 1 : 0)));
            }};
}

} // namespace vx
