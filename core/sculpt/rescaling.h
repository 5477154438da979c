#pragma once

#include "core/tools/edit.h"

namespace vx {

/// Gives an object, with its parts and clips, `factor` times as many cells along each axis. Its pivot stays in its
/// place on it.
Edit rescaleObject(const Canvas& canvas, double factor);

} // namespace vx
