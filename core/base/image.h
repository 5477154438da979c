#pragma once

#include "core/base/color.h"

#include <memory>
#include <vector>

namespace vx {

/// RGBA pixels in rows, from the top left.
struct Image {
    int width = 0;
    int height = 0;
    std::vector<Color> pixels;

    Image() = default;
    Image(int columns, int rows, Color fill = {0, 0, 0, 0})
        : width(columns), height(rows), pixels(static_cast<std::size_t>(columns) * rows, fill) {}

    Color& at(int x, int y) { return pixels[static_cast<std::size_t>(y) * width + x]; }
    const Color& at(int x, int y) const { return pixels[static_cast<std::size_t>(y) * width + x]; }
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
