#pragma once

#include "core/base/progress.h"
#include "core/base/result.h"
#include "core/model/project.h"

#include <filesystem>

namespace vx {

struct SaveOptions {
    enum class Keep : std::uint8_t { Nothing, IfPossible, OrFail };

    /// Whether the file that is replaced becomes an earlier version first.
    Keep keep = Keep::Nothing;
    /// Where the work goes if it fails the check. By default, into a new file beside the project's.
    std::filesystem::path rescueFile;
};

struct SaveReport {
    /// The copy of the file that was replaced. Empty if there was none, or none was asked for.
    Result<std::filesystem::path> earlierVersion;
};

/// Writes a .vxp file, with links relative to it. The old file stays whole until the new one is on the disk; its
/// permissions are kept, and a symbolic link is written through. Any thread may call it.
///
/// A project that would not open again replaces nothing. What can be saved of it goes to another file, which the error
/// names.
Result<SaveReport> saveProject(const Project& project, const std::filesystem::path& path, const Progress& progress = {},
                               const SaveOptions& options = {});

/// The last step of that, for bytes that have been checked.
Result<SaveReport> replaceFile(const std::filesystem::path& path, std::string_view bytes, const SaveOptions& options);

} // namespace vx
