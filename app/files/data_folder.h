#pragma once

#include <filesystem>

namespace vx {

/// A folder below the one in which both programs keep their data. It may not exist yet, and is empty if the system
/// names no place for such data.
std::filesystem::path dataFolder(std::string_view name);

/// A file name that stands for a path, the same through any symbolic link.
std::string keyOfPath(const std::filesystem::path& path);

} // namespace vx
