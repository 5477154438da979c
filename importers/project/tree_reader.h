#pragma once

#include "core/json/json_value.h"
#include "core/model/project.h"
#include "importers/project/asset_names.h"

namespace vx {

/// `absent` on each axis when there is no value.
glm::dvec3 readTriple(const std::optional<JsonValue>& value, double absent);
Fields readProperties(JsonObject& fields);
VoxPairs readVoxPairs(const std::optional<JsonValue>& value);

/// The instances, layers and animations of a level or an object. The groups of version 1 become nodes.
void readTree(JsonObject& fields, const Project& project, const AssetNames& names, GridAsset& asset);
/// Only its "instances", even where an "instanceTree" takes their place.
void readFlatInstances(JsonObject& fields, const Project& project, const AssetNames& names, GridAsset& asset);

} // namespace vx
