#pragma once

#include "app/files/output_ledger.h"
#include "exporters/export_formats.h"

namespace vx {

/// Where a project came from.
struct ExportOrigin {
    /// The file that stands for it; empty if there is none. An export folder tells its inputs apart by this, and the
    /// images in this file's folder are the project's own.
    std::filesystem::path file;
    /// The files that stood for it before, as before a Save As. It takes over their names in an export folder.
    std::vector<std::filesystem::path> formerFiles;
    /// Files that must not be overwritten, beside the project's images and sources: OpenedFile::inputs.
    std::vector<std::filesystem::path> inputs;
};

struct ExportRequest {
    /// What to write. With None, exportFile takes the first level (or palette), and exportLevels every level.
    AssetId asset = AssetId::None;
    ExportOptions options;
    ExportOrigin origin;
    /// For exportLevels: the ids of the formats to write, each with an extension of its own.
    std::vector<std::string> formats{"json", "obj", "png"};
};

// All create missing folders, and change nothing on the disk when they fail or are cancelled. OutputLedger says what
// they replace and remove. Any thread may call them.

/// Writes one file of any format in exportFormats(), with the files that belong beside it.
Result<ExportReport> exportFile(const Project& project, const std::filesystem::path& path, const ExportRequest& request,
                                const Progress& progress = {});

struct RenderRequest;
/// Writes what writeRender() does. `inputs` is as in ExportOrigin.
Result<ExportReport> renderFile(const Project& project, const std::filesystem::path& path, const RenderRequest& request,
                                std::span<const std::filesystem::path> inputs = {}, const Progress& progress = {});

/// For each level, NAME.json, NAME.obj and NAME.png, and under NAME/ its images and a mesh and a thumbnail of each
/// object and definition that it uses. An empty level is skipped with a warning.
Result<ExportReport> exportLevels(const Project& project, const std::filesystem::path& folder,
                                  const ExportRequest& request, const Progress& progress = {});

/// What `exportFile` writes when the request names no asset; None when the project has nothing of the kind.
AssetId defaultAsset(const Project& project, ExportSubject subject = ExportSubject::Scene);

} // namespace vx
