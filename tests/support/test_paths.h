#pragma once

#include <filesystem>

namespace vx::test {

/// The checkout's top folder.
std::filesystem::path sourceFolder();
/// A built program, such as "voxchisel-cli".
std::filesystem::path programPath(const char* name);

} // namespace vx::test
