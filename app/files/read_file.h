#pragma once

#include "base/result.h"

#include <filesystem>

namespace vx {

/// The whole content of a plain file. The error gives the cause but does not name the file.
Result<std::string> readFile(const std::filesystem::path& path);

/// The path itself if it exists, or else one that differs only in letter case, as links made on Windows may.
std::filesystem::path findInAnyCase(const std::filesystem::path& path);

/// Absolute, with symbolic links followed as far as the path exists: where links in the file are counted from.
std::filesystem::path realPath(const std::filesystem::path& path);

} // namespace vx
