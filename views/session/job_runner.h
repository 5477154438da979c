#pragma once

#include "base/progress.h"
#include "base/result.h"

#include <QObject>
#include <QPointer>

#include <list>
#include <optional>
#include <thread>

namespace vx {

/// Runs slow work off the GUI thread. The status bar shows its title and progress, and a button that cancels it.
class JobRunner : public QObject {
    Q_OBJECT

public:
    /// Cancels what still runs and waits for it.
    ~JobRunner() override;

    /// Calls `work(const Progress&)` on another thread, then `done` with its result on this one, unless `receiver` is
    /// gone. `work` must capture by value. The returned handle cancels this job alone.
    /// A cancelled job gets to `done` too. If its work returns a Result, that says "cancelled", however far it got.
    template <class Work, class Done>
    Progress run(const QString& title, QObject* receiver, Work work, Done done) {
        using Value = std::invoke_result_t<Work&, const Progress&>;
        return runWrite(
            title, receiver,
            [work = std::move(work)](const Progress& progress) mutable { return std::pair(work(progress), progress); },
            [done = std::move(done)](std::pair<Value, Progress>&& result) mutable {
                if constexpr (std::is_assignable_v<Value&, std::unexpected<Error>>) {
                    if (result.second.cancelled()) {
                        result.first = failCancelled();
                    }
                }
                done(std::move(result.first));
            });
    }

    /// For work that writes files: `done` hears what really happened, since a cancel may come too late to stop it.
    template <class Work, class Done>
    Progress runWrite(const QString& title, QObject* receiver, Work work, Done done) {
        const auto result = std::make_shared<std::optional<std::invoke_result_t<Work&, const Progress&>>>();
        return start(
            title,
            [result, work = std::move(work)](const Progress& progress) mutable { result->emplace(work(progress)); },
            [result, alive = QPointer<QObject>(receiver), done = std::move(done)]() mutable {
                if (alive) {
                    done(std::move(**result));
                }
            });
    }

    bool busy() const { return !jobs_.empty(); }
    /// These three are about the newest job, and need one.
    QString title() const { return jobs_.back().title; }
    double fraction() const { return *jobs_.back().fraction; }
    void cancelNewest() const { jobs_.back().progress.cancel(); }

signals:
    /// A job began or ended.
    void changed();
    /// Its work threw, as when memory runs out, so its `done` is never called.
    void crashed(const QString& title, const QString& cause);

private:
    struct Job {
        QString title;
        std::shared_ptr<std::atomic<double>> fraction;
        Progress progress;
        std::jthread thread;
    };

    Progress start(const QString& title, std::function<void(const Progress&)> work, std::function<void()> done);

    std::list<Job> jobs_;
};

} // namespace vx
