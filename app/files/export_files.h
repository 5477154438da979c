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
    /// For exportLevels: the ids of the formats to write, each with an extension of its own.
    std::vector<std::string> formats{"json", "obj", "png"};
    /// For exportLevels: turns a level's name into a safe file stem, where several projects share the folder.
    std::function<std::string(const std::string& name)> stemOf;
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

/// For each level, NAME.json, NAME.obj and NAME.png, and under NAME/ its images and a mesh and a thumbnail of each
/// object and definition that it uses. An empty level is skipped with a warning.
Result<ExportReport> exportLevels(const Project& project, const std::filesystem::path& folder,
                                  const ExportRequest& request, const Progress& progress = {});

/// What `exportFile` writes when the request names no asset; None when the project has nothing of the kind.
AssetId defaultAsset(const Project& project, ExportSubject subject = ExportSubject::Scene);

} // namespace vx
