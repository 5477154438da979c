#pragma once

#include <filesystem>
#include <string>

namespace vx {

/// Projects and messages hold paths as UTF-8 with "/", whatever the system uses.
std::string toUtf8(const std::filesystem::path& path);
std::filesystem::path pathFromUtf8(std::string_view text);

} // namespace vx
