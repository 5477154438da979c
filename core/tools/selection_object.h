#pragma once

#include "core/tools/edit.h"

namespace vx {

/// What is selected in a level becomes an object, which stands in its place.
Edit objectFromSelection(const Canvas& level, const Selection& selection, const std::string& name);

} // namespace vx
