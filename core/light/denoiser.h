#pragma once

#include "core/light/film.h"

namespace vx {

/// Linear light with the alpha multiplied in, in rows from the top left.
struct Radiance {
    glm::ivec2 size{0};
    std::vector<glm::vec4> pixels;
};

/// How many pixels away the denoiser looks.
inline constexpr int denoiserReach = 40;

/// What a film holds. The denoiser smooths the light that falls on things, and only then multiplies it by their
/// colours, so that texels stay hard. Not whole once the job is cancelled.
Radiance radianceOf(const Film& film, bool denoise, const Progress& progress = {});

} // namespace vx
