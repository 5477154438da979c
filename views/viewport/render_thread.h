#pragma once

#include "views/viewport/frames/frame.h"

#include <QThread>

#include <condition_variable>
#include <deque>
#include <mutex>

class QOffscreenSurface;

namespace vx {

/// Meshes and draws one view away from the GUI thread. It always works on the newest state and skips older ones.
class RenderThread : public QThread {
public:
    using FrameListener = std::function<void(Frame)>;
    using CaptureListener = std::function<void(Result<QImage>)>;

    /// With no reason against it, it draws with OpenGL. The listeners are called on the render thread.
    RenderThread(QString whyNotOpenGl, FrameListener listener);
    ~RenderThread() override;

    void show(ViewState state);
    void capture(ViewState state, Progress progress, CaptureListener done);

protected:
    void run() override;

private:
    struct Capture {
        ViewState state;
        Progress progress;
        CaptureListener done;
    };

    QString whyNotOpenGl_;
    FrameListener listener_;
    /// Null without OpenGL. Only the GUI thread may make and destroy it.
    std::unique_ptr<QOffscreenSurface> surface_;

    std::mutex mutex_;
    std::condition_variable wake_;
    std::optional<ViewState> newest_;
    std::deque<Capture> captures_;
    std::uint64_t pictureRevision_ = 0;
    Progress drawing_;
    Progress capturing_;
    bool stopping_ = false;
};

} // namespace vx
