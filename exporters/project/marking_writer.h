#pragma once

#include "core/model/marking.h"
#include "exporters/common/json_writer.h"

namespace vx {

/// As fields of an instance.
void writeMarking(JsonWriter& json, const Marking& marking);
/// Nothing when there are none.
void writeMarkerKinds(JsonWriter& json, std::span<const MarkerKind> kinds);

} // namespace vx
