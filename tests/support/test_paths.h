#pragma once

#include <QString>

#include <filesystem>

namespace vx::test {

/// The checkout's top folder.
std::filesystem::path sourceFolder();
/// A built program, such as "voxchisel-cli".
std::filesystem::path programPath(const char* name);

inline QString qtPath(const std::filesystem::path& path) {
    return QString::fromStdU16String(path.generic_u16string());
}

} // namespace vx::test
