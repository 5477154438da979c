#pragma once

#include "core/base/image.h"

#include <span>

namespace vx {

/// Leaves shaded pictures with at most this many colours among them. Its pattern is the same in each, so that it does
/// not crawl when they play.
void ditherToFewColors(std::span<Image> frames, int count);

} // namespace vx
