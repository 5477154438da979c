#include "core/base/parallel.h"

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

// A pool of our own, because small conversions are slower with OpenMP: see docs/performance.md.

namespace vx {
namespace {

struct Loop {
    const std::function<void(std::size_t)>& work;
    const Progress& progress;
    std::size_t count = 0;
    /// The loop whose work started this one.
    const Loop* outer = nullptr;
    std::atomic<std::size_t> next = 0;
    std::atomic<std::size_t> done = 0;
    /// These two are guarded by the pool's mutex.
    int helpers = 0;
    std::exception_ptr failure;

    bool isWithin(const Loop* other) const { return outer == other || (outer != nullptr && outer->isWithin(other)); }
};

thread_local const Loop* runningLoop = nullptr;

class WorkerPool {
public:
    std::atomic<int> limit = 0;

    void run(Loop& loop) {
        std::unique_lock lock(mutex_);
        open_.push_back(&loop);
        for (; started_ < threadCount() - 1; ++started_) {
            std::thread([this, number = started_] { serve(number); }).detach();
        }
        announce();
        help(loop, lock);
        // While others finish, it helps only with what they start: other work could keep it far longer.
        while (loop.helpers > 0) {
            helpOrWait(&loop, lock);
        }
        std::erase(open_, &loop);
    }

private:
    void serve(int number) {
        for (std::unique_lock lock(mutex_);;) {
            if (number < threadCount() - 1) {
                helpOrWait(nullptr, lock);
            } else {
                changed_.wait(lock);
            }
        }
    }

    void helpOrWait(const Loop* within, std::unique_lock<std::mutex>& lock) {
        const auto newest = std::find_if(open_.rbegin(), open_.rend(), [&](const Loop* loop) {
            return loop->next < loop->count && loop->isWithin(within);
        });
        if (newest != open_.rend()) {
            help(**newest, lock);
            return;
        }
        // The next loop usually comes sooner than a sleeping core could wake.
        const unsigned seen = changes_;
        lock.unlock();
        const auto patience = std::chrono::steady_clock::now() + std::chrono::microseconds(300);
        while (changes_ == seen && std::chrono::steady_clock::now() < patience) {
            std::this_thread::yield();
        }
        lock.lock();
        changed_.wait(lock, [&] { return changes_ != seen; });
    }

    void help(Loop& loop, std::unique_lock<std::mutex>& lock) {
        ++loop.helpers;
        lock.unlock();
        const Loop* before = std::exchange(runningLoop, &loop);
        std::exception_ptr failure;
        try {
            takeShares(loop);
        } catch (...) {
            failure = std::current_exception();
        }
        loop.next = loop.count;
        runningLoop = before;
        lock.lock();
        loop.failure = loop.failure ? loop.failure : failure;
        if (--loop.helpers == 0) {
            announce();
        }
    }

    static void takeShares(Loop& loop) {
        constexpr std::size_t sharesPerThread = 64;
        const std::size_t share = 1 + loop.count / (sharesPerThread * threadCount());
        for (std::size_t first = 0; (first = loop.next.fetch_add(share)) < loop.count;) {
            const std::size_t end = std::min(first + share, loop.count);
            for (std::size_t index = first; index < end; ++index) {
                if (loop.progress.cancelled()) {
                    return;
                }
                loop.work(index);
            }
            loop.progress.report(static_cast<double>(loop.done += end - first) / static_cast<double>(loop.count));
        }
    }

    void announce() {
        ++changes_;
        changed_.notify_all();
    }

    std::mutex mutex_;
    std::condition_variable changed_;
    std::atomic<unsigned> changes_ = 0;
    std::vector<Loop*> open_;
    int started_ = 0;
};

/// Never destroyed: its threads outlive main().
WorkerPool& workerPool() {
    static auto* pool = new WorkerPool;
    return *pool;
}

} // namespace

void parallelFor(std::size_t count, const std::function<void(std::size_t)>& work, const Progress& progress) {
    parallelForIf(true, count, work, progress);
}

void parallelForIf(bool worthThreads, std::size_t count, const std::function<void(std::size_t)>& work,
                   const Progress& progress) {
    if (worthThreads && count > 1) {
        Loop loop{work, progress, count, runningLoop};
        workerPool().run(loop);
        if (loop.failure) {
            std::rethrow_exception(loop.failure);
        }
        return;
    }
    for (std::size_t index = 0; index < count && !progress.cancelled(); ++index) {
        work(index);
    }
    progress.report(1);
}

void limitThreads(int count) {
    workerPool().limit = count;
}

int threadCount() {
    static const int cores = std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
    const int limit = workerPool().limit;
    return limit > 0 ? std::min(limit, cores) : cores;
}

} // namespace vx
