#pragma once

#include "core/json/json_value.h"
#include "core/model/level.h"

namespace vx {

/// The field "lighting" of a level or an object, in a file that lies in `folder`.
void readLighting(JsonObject& owner, const std::string& folder, GridAsset& asset);

} // namespace vx
