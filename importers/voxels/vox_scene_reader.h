#pragma once

#include "importers/common/model_builder.h"
#include "importers/voxels/vox_chunks.h"

namespace vx {

/// Checks the scene graph, and finds the name under which each model first appears in it.
std::vector<Bytes> namesOfVoxModels(const VoxFile& file);

/// Gives the builder's level the file's tree, layers and frames. `objects` has one for each model.
void addVoxScene(const VoxFile& file, std::span<const AssetId> objects, bool mirror, ModelBuilder& builder);

} // namespace vx
