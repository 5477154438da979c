#include "base/color.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace vx {

std::optional<Color> parseHexColor(std::string_view text) {
    if (text.starts_with('#')) {
        text.remove_prefix(1);
    }
    std::uint32_t value = 0;
    const char* end = text.data() + text.size();
    if (text.size() != 6 || std::from_chars(text.data(), end, value, 16).ptr != end) {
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
    const float x = std::clamp(value, 0.0F, 1.0F);
    return static_cast<std::uint8_t>(
        std::lround(255 * (x <= 0.0031308F ? x * 12.92F : 1.055F * std::pow(x, 1 / 2.4F) - 0.055F)));
}

} // namespace vx
