#pragma once

#include "level/model_import.h"

namespace vx {

/// Imports several models as importModel() does, all into one level and one palette. They stand side by side from its
/// origin on, in rows along x, clear of each other and of the objects that were there.
Result<ModelImport> importModels(const Project& project, std::span<const ModelFile> files, const ImportChoices& choices,
                                 AssetId level = AssetId::None, const Progress& progress = {});

} // namespace vx
