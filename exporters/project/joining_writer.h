#pragma once

#include "exporters/project/layers_writer.h"

namespace vx {

/// A definition's "joining", if it has any.
void writeJoining(JsonWriter& json, const Joining& joining, const ReferenceWriter& reference);

} // namespace vx
