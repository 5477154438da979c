#pragma once

#include "app/files/export_files.h"

namespace vx {

struct OpenedInput {
    Project project;
    ExportRequest request;
};

/// One of the projects or models that go into a folder.
struct FolderInput {
    /// As in ExportOrigin.
    std::filesystem::path file;
    std::vector<std::filesystem::path> formerFiles;
    /// The name of its one level, where that is known before it is opened. Such inputs are exported side by side.
    std::string soleLevel;
    /// It is called again if the input has to be staged under other names.
    std::function<Result<OpenedInput>(const Progress&)> open;
};

/// Does what exportLevels() does for each input, and returns how each went. One that fails leaves the others alone.
/// Nothing moves into place until all have been read, so no export replaces a file that a later input needs.
std::vector<Result<ExportReport>> exportToFolder(const std::filesystem::path& folder,
                                                 std::span<const FolderInput> inputs, const Progress& progress,
                                                 ProtectedFiles&& others = {});

} // namespace vx
