#pragma once

#include "core/base/color.h"

#include <array>
#include <memory>
#include <vector>

namespace vx {

/// Of the image files that can be read.
inline constexpr auto imageExtensions = std::to_array<std::string_view>({"png", "jpg", "jpeg", "tga", "bmp"});

/// RGBA pixels in rows, from the top left.
struct Image {
    int width = 0;
    int height = 0;
    std::vector<Color> pixels;
    /// The brightness of each pixel, for height maps. Only an image from a 16-bit file has it.
    std::vector<std::uint16_t> fineGreys;
    /// The linear light of each pixel, for skies. Only an image from an HDR file has it.
    std::vector<std::array<float, 3>> radiance;

    Image() = default;
    Image(int columns, int rows, Color fill = {0, 0, 0, 0})
        : width(columns), height(rows), pixels(static_cast<std::size_t>(columns) * rows, fill) {}

    Color& at(int x, int y) { return pixels[static_cast<std::size_t>(y) * width + x]; }
    const Color& at(int x, int y) const { return pixels[static_cast<std::size_t>(y) * width + x]; }
    /// From 0 to 1.
    double greyAt(int x, int y) const {
        const Color& color = at(x, y);
        return fineGreys.empty() ? (color.r + color.g + color.b) / 765.0 : fineGreys[&color - pixels.data()] / 65535.0;
    }
    bool operator==(const Image&) const = default;
};

using ImagePtr = std::shared_ptr<const Image>;

/// Pixels counted from the top left.
struct PixelRect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    auto operator<=>(const PixelRect&) const = default;
};

} // namespace vx
