#pragma once

#include "core/exchange/model_import.h"

namespace vx {

/// Scales the instances that an import has placed, and their layout about the level's origin.
void scaleImport(ModelImport& result, double scale);

/// Imports several models as importModel() does, all into one level and one palette. They stand side by side from its
/// origin on, in rows along x, clear of each other and of the objects that were there.
Result<ModelImport> importModels(const Project& project, std::span<const ModelFile> files, const ImportChoices& choices,
                                 AssetId level = AssetId::None, double scale = 1, const Progress& progress = {});

} // namespace vx
