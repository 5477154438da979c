#pragma once

#include "core/base/image.h"
#include "core/base/result.h"

#include <span>
#include <string>

namespace vx {

/// Pictures of one size as a GIF that loops. They share at most 255 colours, and a pixel is clear or not.
Result<std::string> encodeGif(std::span<const Image> frames, double framesPerSecond);

} // namespace vx
