#pragma once

#include "core/base/progress.h"
#include "core/base/result.h"

#include <QObject>
#include <QPointer>

#include <future>
#include <list>
#include <optional>

namespace vx {

/// Runs all work that is too slow for the GUI thread. The status bar shows the title and progress of what the user
/// asked for, and a button that cancels it; the rest goes through QuietJobs.
///
/// `work(const Progress&)` runs on another thread, so it must capture by value. `done` then runs on this one, and gets
/// what the work returned as a Result. If the work throws, as when memory runs out, that is the Result's error.
class JobRunner : public QObject {
    Q_OBJECT

public:
    /// Cancels what still runs and waits for it.
    ~JobRunner() override;

    /// `done` is not called once `receiver` is gone. The returned handle cancels this job alone, which then gets to
    /// `done` as cancelled, however far it got.
    template <class Work, class Done>
    Progress run(const QString& title, QObject* receiver, Work work, Done done) {
        return add({title, receiver}, std::move(work), std::move(done));
    }
    /// For work that writes files: `done` hears what really happened, since a cancel may come too late to stop it.
    template <class Work, class Done>
    Progress runWrite(const QString& title, QObject* receiver, Work work, Done done) {
        return add({.title = title, .receiver = receiver, .writes = true}, std::move(work), std::move(done));
    }

    /// These four leave quiet jobs out. The last three are about the newest job, and need one.
    bool busy() const { return newest() != nullptr; }
    QString title() const { return newest()->title; }
    double fraction() const { return *newest()->fraction; }
    void cancelNewest() const { newest()->progress.cancel(); }

    // For tests, which can then act while any job is under way.

    /// A job that is added while this is on waits until it is released.
    void setPaused(bool paused) { paused_ = paused; }
    /// The titles of those that wait, oldest first. A quiet job's is empty.
    QStringList held() const;
    void release(qsizetype index);
    void releaseAll();
    /// Like busy(), without those that wait.
    bool working() const;

signals:
    /// A job that is not quiet began or ended.
    void changed();

private:
    friend class QuietJobs;

    struct Job {
        QString title;
        QPointer<QObject> receiver;
        /// Quiet jobs of one lane run in turn. Null for any other job.
        const void* lane = nullptr;
        bool writes = false;
        bool held = false;
        std::shared_ptr<std::atomic<double>> fraction = std::make_shared<std::atomic<double>>(0);
        Progress progress;
        std::function<void(const Progress&)> work;
        /// Hears why there is no result, or nothing.
        std::function<void(std::optional<Error>)> done;
        /// Valid once it has started.
        std::future<void> thread;
    };

    template <class T>
    static Result<T> asResult(Result<T> result);
    template <class T>
    static Result<T> asResult(T value);

    template <class Work, class Done>
    Progress add(Job job, Work work, Done done) {
        using Value = decltype(asResult(work(Progress())));
        const auto result = std::make_shared<std::optional<Value>>();
        job.work = [result, work = std::move(work)](const Progress& progress) mutable {
            result->emplace(work(progress));
        };
        job.done = [result, done = std::move(done)](std::optional<Error> failure) mutable {
            done(failure ? Value(std::unexpected(*std::move(failure))) : std::move(**result));
        };
        return enqueue(std::move(job));
    }

    Progress enqueue(Job job);
    void startWaiting();
    void start(std::list<Job>::iterator job);
    void finish(std::list<Job>::iterator job, std::optional<Error> failure);
    const Job* newest() const;

    std::list<Job> jobs_;
    bool paused_ = false;
};

/// Work that the user did not ask for, such as previews. It shows no progress, and its jobs run in turn.
class QuietJobs {
public:
    explicit QuietJobs(JobRunner& runner) : runner_(&runner) {}
    QuietJobs(const QuietJobs&) = delete;
    ~QuietJobs() { stop(); }

    /// As JobRunner::run, but a job that is cancelled never gets to `done`.
    template <class Work, class Done>
    void run(Work work, Done done) {
        if (runner_) {
            runner_->add({.receiver = runner_.data(), .lane = this}, std::move(work), std::move(done));
        }
    }
    bool busy() const;
    void cancel();
    /// Gives the job that runs a moment to end, then cancels all and waits for it.
    void stop(std::chrono::milliseconds patience = {});

private:
    QPointer<JobRunner> runner_;
};

} // namespace vx
