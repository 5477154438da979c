#pragma once

#include "base/image.h"
#include "base/result.h"

#include <filesystem>

namespace vx {

/// Writes a PNG file whole or not at all, and never over one of `inputs`. Any thread may call it.
Result<> savePng(const Image& image, const std::filesystem::path& path, std::vector<std::filesystem::path> inputs = {});

} // namespace vx
