#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace vx {

/// An 8-bit sRGB colour with straight alpha. White by default, which is the neutral tint.
struct Color {
    std::uint8_t r = 255;
    std::uint8_t g = 255;
    std::uint8_t b = 255;
    std::uint8_t a = 255;

    auto operator<=>(const Color&) const = default;
    constexpr std::uint32_t packed() const { return r | g << 8 | b << 16 | static_cast<std::uint32_t>(a) << 24; }
};

/// Tints on the 8-bit values, rounding to nearest.
constexpr Color operator*(Color left, Color right) {
    const auto scale = [](int x, int y) { return static_cast<std::uint8_t>((x * y + 127) / 255); };
    return {scale(left.r, right.r), scale(left.g, right.g), scale(left.b, right.b), scale(left.a, right.a)};
}

/// A squared distance, weighted roughly as the eye weighs the channels.
constexpr int colorDistance(Color left, Color right) {
    const auto square = [](int x, int y) { return (x - y) * (x - y); };
    return 3 * square(left.r, right.r) + 4 * square(left.g, right.g) + 2 * square(left.b, right.b) +
           6 * square(left.a, right.a);
}

/// Reads "#rrggbb", in either letter case, with or without the "#".
std::optional<Color> parseHexColor(std::string_view text);
/// "#rrggbb"
std::string hexColor(Color color);

/// From 0 to 1 in linear light.
float linearFromSrgb(std::uint8_t value);
std::uint8_t srgbFromLinear(float value);

} // namespace vx
