#pragma once

#include "core/base/result.h"

#include <filesystem>
#include <vector>

// Plain copies of files that were replaced: the last ten of each. They lie in the data folder or, where that cannot be
// written, in .voxchisel-earlier beside the file. Any thread may call these.

namespace vx {

/// Copies a file that is about to be replaced, and forgets the oldest copies. Returns the copy, which is on the disk.
Result<std::filesystem::path> keepEarlierVersion(const std::filesystem::path& path);

/// Newest first. Each copy's time of change is that of the version.
std::vector<std::filesystem::path> earlierVersionsOf(const std::filesystem::path& path);

} // namespace vx
