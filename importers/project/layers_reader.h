#pragma once

#include "core/model/project.h"
#include "importers/project/asset_names.h"

namespace vx {

/// A profile's "layers" and "detail". Every profile must have its name by now, since layers may name later ones.
Layering readLayering(const JsonValue& layers, const std::optional<JsonValue>& detail, const AssetNames& names);
/// A level's "weights".
void readWeights(JsonObject& owner, const Project& project, const AssetNames& names, Level& level);

} // namespace vx
