#pragma once

#include "core/exchange/model_import.h"

namespace vx {

/// Scales the instances that an import has placed, and their layout about the level's origin.
void scaleImport(ModelImport& result, double scale);

/// A point of a level, in blocks.
struct ViewedPlace {
    AssetId level = AssetId::None;
    glm::dvec3 point{0};
};

struct ImportPlace {
    /// As for importModel().
    std::optional<AssetId> level = AssetId::None;
    double scale = 1;
    /// Where the first model stands, in blocks. With it, each is also stood on the ground; without, it is the origin.
    std::optional<glm::dvec3> at;
};

/// Imports several models as importModel() does, all into one level and one palette. They stand side by side,
/// in rows along x, clear of each other and of the objects that were there.
Result<ModelImport> importModels(const Project& project, std::span<const ModelFile> files, const ImportChoices& choices,
                                 const ImportPlace& place = {}, const Progress& progress = {});

} // namespace vx
