#include "core/base/color.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <memory>

namespace vx {

std::optional<Color> parseHexColor(std::string_view text) {
    if (text.starts_with('#')) {
        text.remove_prefix(1);
    }
    std::uint32_t value = 0;
    const char* start = std::to_address(text.begin());
    const char* end = start + text.size();
    if (text.size() != 6 || std::from_chars(start, end, value, 16).ptr != end) {
        return std::nullopt;
    }
    return Color{static_cast<std::uint8_t>(value >> 16), static_cast<std::uint8_t>(value >> 8),
                 static_cast<std::uint8_t>(value)};
}

std::string hexColor(Color color) {
    constexpr std::string_view digits = "0123456789abcdef";
    std::string text = "#";
    for (const int channel : {color.r, color.g, color.b}) {
        text += digits[channel >> 4];
        text += digits[channel & 15];
    }
    return text;
}

float linearFromSrgb(std::uint8_t value) {
    static const auto table = [] {
        std::array<float, 256> values{};
        for (int index = 0; index < 256; ++index) {
            const float x = static_cast<float>(index) / 255;
            values[index] = x <= 0.04045F ? x / 12.92F : std::pow((x + 0.055F) / 1.055F, 2.4F);
        }
        return values;
    }();
    return table[value];
}

std::uint8_t srgbFromLinear(float value) {
    // Steps this fine keep every 8-bit value apart, and spare a picture a power for each channel of each pixel.
    constexpr int steps = 8191;
    static const auto table = [] {
        std::array<std::uint8_t, steps + 1> values{};
        int nearest = 0;
        for (int step = 0; step <= steps; ++step) {
            const float light = static_cast<float>(step) / steps;
            nearest += nearest < 255 && 2 * light > linearFromSrgb(nearest) + linearFromSrgb(nearest + 1) ? 1 : 0;
            values[step] = static_cast<std::uint8_t>(nearest);
        }
        return values;
    }();
    return value > 0 ? table[(static_cast<int>(std::min(value, 1.0F) * 2 * steps) + 1) / 2] : 0;
}

} // namespace vx
