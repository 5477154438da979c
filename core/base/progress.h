#pragma once

#include <atomic>
#include <functional>
#include <memory>

namespace vx {

/// Lets long work report how far it is, and learn that it should stop. Copies share one job; any thread may use them.
class Progress {
public:
    /// Hears a fraction from 0 to 1, on the working threads.
    using Listener = std::function<void(double)>;

    /// Reports to nobody and is never cancelled.
    Progress() = default;
    explicit Progress(Listener listener) : job_(std::make_shared<Job>(std::move(listener))) {}

    void report(double fraction) const {
        if (job_ && job_->listener) {
            job_->listener(start_ + fraction * length_);
        }
    }

    /// The stretch of this job between two fractions, as a job of its own.
    Progress part(double from, double to) const {
        Progress stretch = *this;
        stretch.start_ = start_ + from * length_;
        stretch.length_ = (to - from) * length_;
        return stretch;
    }

    void cancel() const {
        if (job_) {
            job_->cancelled = true;
        }
    }

    bool cancelled() const { return job_ && job_->cancelled; }

private:
    struct Job {
        explicit Job(Listener heard) : listener(std::move(heard)) {}
        Listener listener;
        std::atomic<bool> cancelled = false;
    };

    std::shared_ptr<Job> job_;
    double start_ = 0;
    double length_ = 1;
};

} // namespace vx
