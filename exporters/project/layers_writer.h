#pragma once

#include "core/model/level.h"
#include "core/model/project.h"
#include "exporters/common/json_writer.h"

#include <functional>

namespace vx {

/// Writes a field that names an asset, or nothing when there is no such asset.
using ReferenceWriter = std::function<void(std::string_view field, AssetId asset)>;

/// A profile's "layers" and "detail".
void writeLayering(JsonWriter& json, const Layering& layering, const ReferenceWriter& reference);
/// A level's "weights" and "weightSlices", if it has any.
void writeWeights(JsonWriter& json, const Project& project, const Level& level, const ReferenceWriter& reference);

} // namespace vx
