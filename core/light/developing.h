#pragma once

#include "core/light/denoiser.h"

namespace vx {

/// The picture, after the lighting's exposure, bloom and tone, and over its background.
Image develop(const Radiance& radiance, const Lighting& lighting);

} // namespace vx
