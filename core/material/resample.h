#pragma once

#include "core/model/image_library.h"

namespace vx {

/// What an image's numbers mean, which decides how they are averaged.
enum class TexelKind : std::uint8_t {
    /// Each channel on its own.
    Data,
    /// As light, and weighted by alpha, so that distant textures neither darken nor get fringes.
    Light,
};

/// At another size: averaged where it shrinks, and with hard texels where it grows.
Image resampled(const Texture& texture, int width, int height, TexelKind kind);

inline Texture wholeTexture(const Image& image) {
    return {&image, {0, 0, image.width, image.height}};
}

} // namespace vx
