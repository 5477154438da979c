#pragma once

#include "base/progress.h"

#include <cstddef>
#include <functional>

namespace vx {

/// Calls `work` with each index below `count`, on every core. Once cancelled, it skips the rest.
/// Results stay the same for any number of threads as long as each index writes only to its own place.
void parallelFor(std::size_t count, const std::function<void(std::size_t)>& work, const Progress& progress = {});

/// Caps the threads of the whole process. 0 means every core.
void limitThreads(int count);

} // namespace vx
