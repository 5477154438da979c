#pragma once

#include "core/edit/edited.h"
#include "importers/import_formats.h"

#include <filesystem>

namespace vx {

struct OpenedFile {
    /// With its images decoded. A missing one gives a warning.
    Project project;
    std::vector<std::string> warnings;
    /// The file is a .vxp, so saving may go back to it.
    bool isProjectFile = false;
    /// Every file that was read or looked for, images included: an export must not overwrite them.
    std::vector<std::filesystem::path> inputs;
    /// What it was read as.
    const ImportFormat* format = nullptr;
};

/// Opens a file of any format in importFormats(). Errors name the file. Any thread may call it.
Result<OpenedFile> openFile(const std::filesystem::path& path, const ImportOptions& options = {},
                            const Progress& progress = {});

/// Adds a file's assets to a project: a model, a palette or another project. A name that is taken gets a number,
/// unless the two assets are equal, and then they become one.
Result<Edited> importFile(const Project& project, const std::filesystem::path& path, const ImportOptions& options = {},
                          const Progress& progress = {});

} // namespace vx
