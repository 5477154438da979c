#pragma once

#include "core/base/shared.h"
#include "core/json/json_value.h"
#include "core/model/marking.h"

namespace vx {

/// An instance's "markerKind", "light", "camera", "volume" and "pathPoints". Such a field of another type is
/// the user's own, and stays unknown.
Shared<Marking> readMarking(JsonObject& instance);
/// The project's "markerKinds".
std::vector<MarkerKind> readMarkerKinds(JsonObject& project);

} // namespace vx
