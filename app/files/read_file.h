#pragma once

#include "app/files/platform/platform.h"
#include "core/base/result.h"

#include <filesystem>
#include <map>
#include <mutex>

namespace vx {

/// The whole content of a plain file. The error gives the cause but does not name the file.
Result<std::string> readFile(const std::filesystem::path& path);

/// Finds files whose links differ in letter case, as those made on Windows may. It lists each folder once, so it is for
/// one job. Any thread may use it.
class CaseFinder {
public:
    /// The path itself if it exists, or if nothing like it does.
    std::filesystem::path find(const std::filesystem::path& path);

private:
    std::mutex mutex_;
    /// By folder, and then by name in lower case.
    std::map<std::filesystem::path, std::map<std::string, std::filesystem::path>> listings_;
};

/// Whether the path is the folder or lies below it. Nothing here looks at the disk.
bool liesWithin(const std::filesystem::path& folder, const std::filesystem::path& path);

using platform::realPath;

/// The same, but a path that is itself a link stays that link.
std::filesystem::path realPlace(const std::filesystem::path& path);

} // namespace vx
