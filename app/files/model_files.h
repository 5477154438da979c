#pragma once

#include "app/files/open_file.h"
#include "core/exchange/color_mapping.h"
#include "core/exchange/reimport.h"

namespace vx {

struct OpenedModel {
    ModelFile file;
    std::vector<std::string> warnings;
    /// As in OpenedFile.
    std::vector<std::filesystem::path> inputs;
};

struct OpenedModels {
    std::vector<ModelFile> files;
    /// Where there are several files, each starts with the name of its own.
    std::vector<std::string> warnings;
    /// usedColors() of them all.
    std::vector<UsedColor> colors;
};

// Errors name the file. Any thread may call these.

/// Reads a model for importModel() and reimportModels().
Result<OpenedModel> openModel(const std::filesystem::path& path, const ImportOptions& options = {},
                              const Progress& progress = {});
/// The options are for the files that are of the first one's kind.
Result<OpenedModels> openModels(std::span<const std::filesystem::path> paths, const ImportOptions& options,
                                const Progress& progress);

/// The source file of some objects, unless it still has the digests that they were `imported` with.
Result<std::optional<OpenedModel>> openIfChanged(const std::string& source, std::span<const std::string> imported,
                                                 const Progress& progress);
/// As openFile() opens a model, but with this axis up and the colours of a saved mapping, unless that path is empty.
Result<OpenedFile> openAdjusted(const std::filesystem::path& path, UpAxis up, const std::filesystem::path& mapping,
                                const ImportOptions& options, const Progress& progress);
/// What ObjectSource::digest would be for the file as it is now.
Result<std::string> digestOfFile(const std::filesystem::path& path);

Result<ColorMapping> loadMapping(const std::filesystem::path& path);
Result<> saveMapping(const ColorMapping& mapping, const std::filesystem::path& path);

} // namespace vx
