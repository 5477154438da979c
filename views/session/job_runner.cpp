#include "session/job_runner.h"

namespace vx {

JobRunner::~JobRunner() {
    for (const Job& job : jobs_) {
        job.progress.cancel();
    }
    jobs_.clear();
}

Progress JobRunner::start(const QString& title, std::function<void(const Progress&)> work, std::function<void()> done) {
    const auto fraction = std::make_shared<std::atomic<double>>(0);
    Progress progress([fraction](double value) { *fraction = value; });
    const auto job = jobs_.insert(jobs_.end(), Job{title, fraction, progress});
    job->thread = std::jthread([this, job, title, progress, work = std::move(work), done = std::move(done)]() mutable {
        std::optional<QString> thrown;
        try {
            work(progress);
        } catch (const std::bad_alloc&) {
            thrown = tr("There is not enough memory.");
        } catch (const std::exception& exception) {
            thrown = QString::fromUtf8(exception.what());
        }
        auto finish = [this, job, title, thrown, done = std::move(done)] {
            jobs_.erase(job);
            if (thrown) {
                emit crashed(title, *thrown);
            } else {
                done();
            }
            emit changed();
        };
        QMetaObject::invokeMethod(this, std::move(finish), Qt::QueuedConnection);
    });
    emit changed();
    return progress;
}

} // namespace vx
