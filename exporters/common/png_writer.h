#pragma once

#include "core/base/image.h"
#include "core/base/result.h"
#include "exporters/common/output.h"

namespace vx {

/// The bytes of a PNG file. It has a colour table when the image has at most 256 colours.
/// Each pixel is written `enlargement` times along each side.
Result<std::string> encodePng(const Image& image, int enlargement = 1);
/// With four channels whatever it holds, for readers that take no other kind.
Result<std::string> encodeRgbaPng(const Image& image);

Result<> writePngFile(Output& output, const std::string& name, const Image& image);

} // namespace vx
