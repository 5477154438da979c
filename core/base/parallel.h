#pragma once

#include "core/base/progress.h"

#include <cstddef>
#include <functional>

namespace vx {

/// Calls `work` with each index below `count`, on every core, the caller's included. Once cancelled, it skips the rest.
/// It may be nested, and called from many threads at once. The first exception that `work` throws is thrown again here.
/// Results stay the same for any number of threads as long as each index writes only to its own place.
void parallelFor(std::size_t count, const std::function<void(std::size_t)>& work, const Progress& progress = {});

/// The same when the job is worth waking other threads for; else a plain loop.
void parallelForIf(bool worthThreads, std::size_t count, const std::function<void(std::size_t)>& work,
                   const Progress& progress = {});

/// Caps the threads of the whole process. 0 means every core.
void limitThreads(int count);
int threadCount();

} // namespace vx
