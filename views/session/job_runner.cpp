#include "views/session/job_runner.h"

#include <QSet>

namespace vx {

JobRunner::~JobRunner() {
    for (const Job& job : jobs_) {
        job.progress.cancel();
    }
    jobs_.clear();
}

const JobRunner::Job* JobRunner::newest() const {
    const auto found = std::find_if(jobs_.rbegin(), jobs_.rend(), [](const Job& job) { return job.lane == nullptr; });
    return found != jobs_.rend() ? &*found : nullptr;
}

bool JobRunner::working() const {
    return std::ranges::any_of(jobs_, [](const Job& job) { return job.lane == nullptr && !job.held; });
}

QStringList JobRunner::held() const {
    QStringList titles;
    for (const Job& job : jobs_) {
        if (job.held) {
            titles << job.title;
        }
    }
    return titles;
}

void JobRunner::release(qsizetype index) {
    for (Job& job : jobs_) {
        job.held = job.held && index-- != 0;
    }
    startWaiting();
}

void JobRunner::releaseAll() {
    for (Job& job : jobs_) {
        job.held = false;
    }
    startWaiting();
}

Progress JobRunner::enqueue(Job job) {
    Progress progress([fraction = job.fraction](double value) { *fraction = value; });
    job.progress = progress;
    job.held = paused_;
    const bool shown = job.lane == nullptr;
    jobs_.push_back(std::move(job));
    startWaiting();
    if (shown) {
        emit changed();
    }
    return progress;
}

void JobRunner::startWaiting() {
    QSet<const void*> lanes;
    for (auto job = jobs_.begin(); job != jobs_.end(); ++job) {
        if (!job->held && !job->thread.valid() && (job->lane == nullptr || !lanes.contains(job->lane))) {
            start(job);
        }
        lanes << job->lane;
    }
}

void JobRunner::start(std::list<Job>::iterator job) {
    job->thread = std::async(std::launch::async, [this, job, progress = job->progress, work = std::move(job->work)] {
        std::optional<Error> failure;
        try {
            work(progress);
        } catch (const std::bad_alloc&) {
            failure = Error{"there is not enough memory"};
        } catch (const std::exception& exception) {
            failure = Error{exception.what()};
        }
        QMetaObject::invokeMethod(this, [=, this] { finish(job, failure); }, Qt::QueuedConnection);
    });
}

void JobRunner::finish(std::list<Job>::iterator job, std::optional<Error> failure) {
    const Job ended = std::move(*job);
    jobs_.erase(job);
    startWaiting();
    const bool cancelled = ended.progress.cancelled() && !ended.writes;
    if (ended.receiver && !(cancelled && ended.lane != nullptr)) {
        ended.done(cancelled ? failCancelled().error() : std::move(failure));
    }
    if (ended.lane == nullptr) {
        emit changed();
    }
}

bool QuietJobs::busy() const {
    return runner_ && std::ranges::any_of(runner_->jobs_, [this](const JobRunner::Job& job) {
               return job.lane == this && !job.progress.cancelled();
           });
}

void QuietJobs::cancel() {
    if (runner_) {
        runner_->jobs_.remove_if([this](const JobRunner::Job& job) {
            if (job.lane == this) {
                job.progress.cancel();
            }
            return job.lane == this && !job.thread.valid();
        });
    }
}

void QuietJobs::stop(std::chrono::milliseconds patience) {
    if (!runner_) {
        return;
    }
    const auto running = std::ranges::find(runner_->jobs_, this, &JobRunner::Job::lane);
    const bool started = running != runner_->jobs_.end() && running->thread.valid();
    if (started) {
        running->thread.wait_for(patience);
    }
    cancel();
    if (started) {
        running->thread.wait();
    }
}

} // namespace vx
