#pragma once

#include "base/progress.h"

#include <QObject>
#include <QThreadPool>

#include <new>

namespace vx {

/// One background thread for work that the user did not ask for, such as previews. It shows no progress.
class QuietWorker : public QObject {
public:
    QuietWorker() {
        thread_.setMaxThreadCount(1);
        thread_.setThreadPriority(QThread::LowPriority);
    }
    ~QuietWorker() override {
        cancel();
        thread_.waitForDone();
    }

    bool busy() const { return busy_; }

    /// Cancels what runs, calls `work(const Progress&)` on the thread, and then `done` with its result on this one.
    /// Work that runs out of memory gives a default result.
    template <class Work, class Done>
    void run(Work work, Done done) {
        cancel();
        busy_ = true;
        progress_ = Progress(Progress::Listener());
        thread_.start([this, progress = progress_, work = std::move(work), done = std::move(done)] {
            std::invoke_result_t<Work, Progress> result{};
            try {
                result = work(progress);
            } catch (const std::bad_alloc&) {
                result = {};
            }
            const auto deliver = [this, progress, done, result = std::move(result)] {
                if (!progress.cancelled()) {
                    busy_ = false;
                    done(result);
                }
            };
            QMetaObject::invokeMethod(this, deliver, Qt::QueuedConnection);
        });
    }

    /// Its `done` will not be called.
    void cancel() {
        progress_.cancel();
        thread_.clear();
        busy_ = false;
    }

private:
    QThreadPool thread_;
    Progress progress_;
    bool busy_ = false;
};

} // namespace vx
