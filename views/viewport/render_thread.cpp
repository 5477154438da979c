#include "views/viewport/render_thread.h"

#include "views/viewport/frames/cpu_source.h"
#include "views/viewport/gl/gl_source.h"

#include <QCoreApplication>
#include <QOffscreenSurface>

namespace vx {
namespace {

/// How long the state must stand still before time is spent on polish.
constexpr std::chrono::milliseconds pauseLength(120);

/// An exception that left the thread would end the program, and with it the unsaved work.
template <class Work>
std::invoke_result_t<Work> unlessOutOfMemory(const Work& work) {
    try {
        return work();
    } catch (const std::bad_alloc&) {
        return fail(QCoreApplication::translate("vx::Viewport", "there is not enough memory").toStdString());
    }
}

} // namespace

RenderThread::RenderThread(QString whyNotOpenGl, FrameListener listener)
    : whyNotOpenGl_(std::move(whyNotOpenGl)), listener_(std::move(listener)),
      surface_(whyNotOpenGl_.isEmpty() ? GlSource::makeSurface() : nullptr) {
    setObjectName("render");
    start();
}

RenderThread::~RenderThread() {
    {
        const std::scoped_lock lock(mutex_);
        stopping_ = true;
        drawing_.cancel();
        capturing_.cancel();
    }
    wake_.notify_one();
    wait();
}

void RenderThread::show(ViewState state) {
    const std::scoped_lock lock(mutex_);
    if (std::exchange(pictureRevision_, state.pictureRevision) != state.pictureRevision) {
        drawing_.cancel();
    }
    newest_ = std::move(state);
    wake_.notify_one();
}

void RenderThread::capture(ViewState state, Progress progress, CaptureListener done) {
    const std::scoped_lock lock(mutex_);
    captures_.push_back({std::move(state), std::move(progress), std::move(done)});
    wake_.notify_one();
}

void RenderThread::run() {
    std::unique_ptr<FrameSource> source;
    if (surface_) {
        source = std::make_unique<GlSource>(*surface_);
    } else {
        source = std::make_unique<CpuSource>(whyNotOpenGl_);
    }
    ViewState state;
    auto next = FrameSource::Next::WhenChanged;
    bool paused = false;
    while (true) {
        std::unique_lock lock(mutex_);
        const auto hasWork = [this] { return stopping_ || newest_ || !captures_.empty(); };
        if (next == FrameSource::Next::WhenChanged) {
            wake_.wait(lock, hasWork);
        } else if (next == FrameSource::Next::AfterAPause) {
            paused = !wake_.wait_for(lock, pauseLength, hasWork);
        }
        if (stopping_) {
            return;
        }
        if (!captures_.empty()) {
            const Capture job = std::move(captures_.front());
            captures_.pop_front();
            capturing_ = job.progress;
            lock.unlock();
            job.done(unlessOutOfMemory([&] { return source->capture(job.state, job.progress); }));
            continue;
        }
        if (newest_) {
            state = *std::exchange(newest_, std::nullopt);
            paused = false;
        }
        const Progress progress = drawing_ = Progress(Progress::Listener());
        lock.unlock();

        auto step = unlessOutOfMemory([&] { return source->advance(state, paused, progress); });
        if (step) {
            next = step->next;
        } else {
            // The CPU takes over at once. If that is what failed, only another state can help.
            const bool wasCpu = dynamic_cast<CpuSource*>(source.get()) != nullptr;
            next = wasCpu ? FrameSource::Next::WhenChanged : FrameSource::Next::Now;
            source = std::make_unique<CpuSource>(QString::fromStdString(step.error().cause));
        }
        if (step && step->frame) {
            listener_(*std::move(step->frame));
        }
    }
}

} // namespace vx
