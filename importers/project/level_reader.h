#pragma once

#include "core/model/project.h"
#include "importers/project/asset_names.h"

#include <set>

// The fields of levels and objects that are neither their grid nor their tree. `folder` is the project file's.

namespace vx {

void readReferenceImages(JsonObject& owner, const std::string& folder, GridAsset& asset);
void readGround(JsonObject& owner, const AssetNames& names, Level& level);
/// An exported level lists its lowered plants as instances of these objects. They become blocks again.
void replant(JsonObject& owner, const Project& project, const AssetNames& names, const std::set<AssetId>& objects,
             Level& level);
void readVoxChunks(JsonObject& owner, Level& level);

} // namespace vx
