#pragma once

#include "core/model/lighting.h"
#include "exporters/common/json_writer.h"

namespace vx {

/// `skyLink` is what the file calls the sky's image.
void writeLighting(JsonWriter& json, const Lighting& lighting, const std::string& skyLink);

} // namespace vx
