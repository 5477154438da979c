#pragma once

#include "app/cli/command.h"
#include "app/files/export_files.h"
#include "app/files/open_file.h"

namespace vx {

/// The options that commands share, and what they have read.
struct FileArguments {
    std::string only;
    std::string mapping;
    UpAxis inputUp = UpAxis::Y;
    ImportOptions import;
    ExportOptions output;

    /// --only, and how to read the input.
    void addImportOptions(Command& command);
    /// How to mesh and to draw.
    void addExportOptions(Command& command);

    /// Opens one input as the options say.
    Result<OpenedFile> open(const std::string& path, const Progress& progress) const;
    /// The asset that --only names; None without that option.
    Result<AssetId> chosenAsset(const Project& project, ExportSubject subject = ExportSubject::Scene) const;
};

/// "N" or "WxH", with no side past `most`.
Result<glm::ivec2> parsePictureSize(const std::string& text, int most);

} // namespace vx
