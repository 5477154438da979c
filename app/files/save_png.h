#pragma once

#include "app/files/protected_files.h"

namespace vx {

/// Writes a PNG file whole or not at all, and never over one of `inputs`. Any thread may call it.
Result<> savePng(const Image& image, const std::filesystem::path& path, ProtectedFiles&& inputs = {});

} // namespace vx
