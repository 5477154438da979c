#include "base/parallel.h"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/parallel_for.h>

#include <optional>

namespace vx {

void parallelFor(std::size_t count, const std::function<void(std::size_t)>& work, const Progress& progress) {
    std::atomic<std::size_t> done = 0;
    const auto run = [&](const tbb::blocked_range<std::size_t>& range) {
        for (std::size_t index = range.begin(); index != range.end() && !progress.cancelled(); ++index) {
            work(index);
        }
        progress.report(static_cast<double>(done += range.size()) / static_cast<double>(count));
    };
    if (count == 1) {
        run({0, 1}); // Starting the thread pool would cost a small job more than it saves.
    } else if (count > 1) {
        tbb::parallel_for(tbb::blocked_range<std::size_t>(0, count), run);
    }
}

void limitThreads(int count) {
    static std::optional<tbb::global_control> control;
    control.reset();
    if (count > 0) {
        control.emplace(tbb::global_control::max_allowed_parallelism, count);
    }
}

} // namespace vx
