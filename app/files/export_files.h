#pragma once

#include "export_formats.h"

#include <filesystem>

namespace vx {

struct ExportRequest {
    /// What to write. With None, exportFile takes the first level (or palette), and exportLevels every level.
    AssetId asset = AssetId::None;
    ExportOptions options;
    /// Files that must not be overwritten, beside the project's images: OpenedFile::inputs.
    std::vector<std::filesystem::path> inputs;
};

struct ExportReport {
    /// Every file written.
    std::vector<std::filesystem::path> files;
    std::vector<std::string> warnings;
};

// Both create missing folders, and change nothing on the disk when they fail or are cancelled.
// Any thread may call them.

/// Writes one file of any format in exportFormats(), with the files that belong beside it.
Result<ExportReport> exportFile(const Project& project, const std::filesystem::path& path, const ExportRequest& request,
                                const Progress& progress = {});

class FileNames;

/// For each level, NAME.json, NAME.obj and NAME.png, and under NAME/ its images and a mesh and a thumbnail of each
/// object and definition that it uses. An empty level is skipped with a warning.
/// Exports that share a folder share `names`, so that none overwrites another.
Result<ExportReport> exportLevels(const Project& project, const std::filesystem::path& folder,
                                  const ExportRequest& request, const Progress& progress = {},
                                  FileNames* names = nullptr);

} // namespace vx
