#pragma once

#include "base/image.h"
#include "base/result.h"

namespace vx {

/// The bytes of a PNG file. It has a colour table when the image has at most 256 colours.
/// Each pixel is written `enlargement` times along each side.
Result<std::string> encodePng(const Image& image, int enlargement = 1);

} // namespace vx
