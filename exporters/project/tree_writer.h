#pragma once

#include "core/model/project.h"
#include "exporters/common/json_writer.h"
#include "exporters/project/flat_level.h"

#include <map>

namespace vx {

/// Kept within what a file may hold.
void writeTriple(JsonWriter& json, std::string_view field, glm::dvec3 value);
/// Both write nothing when there are none.
void writeProperties(JsonWriter& json, const Fields& properties);
void writeVoxPairs(JsonWriter& json, std::string_view field, const VoxPairs& pairs);

/// The layers, instances and animations of a level or an object. With `flat`, that is the list of instances, and the
/// tree goes into a field of its own where it says more. `names` has those of the objects.
void writeTree(JsonWriter& json, const GridAsset& asset, const std::map<AssetId, std::string>& names,
               const FlatLevel* flat);

} // namespace vx
