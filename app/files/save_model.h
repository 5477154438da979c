#pragma once

#include "app/files/save_project.h"

#include <string>
#include <vector>

namespace vx {

/// Whether a model file of this name can be saved back to: a .vox or a .qb.
bool isSavableModel(const std::filesystem::path& path);

struct ModelSave {
    /// What the format cannot hold of the project, each as a phrase. If there is any, nothing was written.
    std::vector<std::string> losses;
    SaveReport report;
};

/// Like saveProject(), for the project that such a file opened as.
Result<ModelSave> saveModel(const Project& project, const std::filesystem::path& path, const Progress& progress = {},
                            const SaveOptions& options = {});

} // namespace vx
