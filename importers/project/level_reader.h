#pragma once

#include "core/model/project.h"
#include "importers/project/asset_names.h"

// The fields of levels and objects that are neither their grid nor their tree. `folder` is the project file's.

namespace vx {

void readReferenceImages(JsonObject& owner, const std::string& folder, GridAsset& asset);
void readGround(JsonObject& owner, const AssetNames& names, Level& level);
void readVoxChunks(JsonObject& owner, Level& level);

} // namespace vx
