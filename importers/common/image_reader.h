#pragma once

#include "core/base/bytes.h"
#include "core/base/image.h"
#include "core/base/result.h"

namespace vx {

/// Decodes a PNG, JPEG, TGA, BMP or Radiance HDR, whatever the file is named. The values are those stored: no gamma or
/// profile is applied.
Result<Image> decodeImage(Bytes bytes);

} // namespace vx
