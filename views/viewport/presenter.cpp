#include "views/viewport/presenter.h"

#include "views/viewport/gl/gl_source.h"
#include "views/viewport/render_thread.h"

#include <QWidget>

namespace vx {
namespace {

/// Nobody need ask for the rebuilt regions, so their list must not grow for ever.
constexpr std::size_t mostRebuiltKept = 1 << 16;

} // namespace

Presenter::Presenter(QWidget& view, bool tryOpenGl)
    : QObject(&view), view_(view),
      whyNotOpenGl_(tryOpenGl && qEnvironmentVariable("VOXCHISEL_RENDERER") != "cpu" ? GlSource::obstacle()
                                                                                     : tr("OpenGL is switched off")),
      usesOpenGl_(whyNotOpenGl_.isEmpty()) {
    submitTimer_.setSingleShot(true);
    connect(&submitTimer_, &QTimer::timeout, this, [this] {
        if (view_.isVisible() && state_.size.x > 0 && state_.size.y > 0) {
            renderThread().show(state_);
        }
    });
}

Presenter::~Presenter() = default;

ViewState& Presenter::change(Change what) {
    ++state_.revision;
    if (what != Change::Overlays) {
        state_.pictureRevision = state_.revision;
    }
    if (what == Change::Scene) {
        state_.sceneRevision = state_.revision;
    }
    if (!submitTimer_.isActive()) {
        submitTimer_.start(0);
    }
    return state_;
}

void Presenter::followView() {
    const QSize size = view_.size() * view_.devicePixelRatio();
    ViewState& state = change(Change::View);
    state.size = {size.width(), size.height()};
    state.pixelRatio = view_.devicePixelRatio();
}

RenderThread& Presenter::renderThread() {
    if (!thread_) {
        thread_ = std::make_unique<RenderThread>(whyNotOpenGl_, [this](Frame frame) {
            QMetaObject::invokeMethod(this, [this, frame = std::move(frame)] { receive(frame); }, Qt::QueuedConnection);
        });
    }
    return *thread_;
}

void Presenter::receive(Frame frame) {
    if (rebuilt_.size() > mostRebuiltKept) {
        rebuilt_.clear();
    }
    rebuilt_.insert(rebuilt_.end(), frame.rebuilt.begin(), frame.rebuilt.end());
    usesOpenGl_ = frame.drawnByOpenGl;
    frame_ = std::move(frame);
    emit frameArrived();
}

void Presenter::capture(QSize size, const Progress& progress, std::function<void(Result<QImage>)> done) {
    ViewState state = state_;
    state.size = {size.width(), size.height()};
    state.settings.cellLines = false;
    renderThread().capture(std::move(state), progress, [this, done = std::move(done)](Result<QImage> image) {
        QMetaObject::invokeMethod(this, [done, image = std::move(image)] { done(image); }, Qt::QueuedConnection);
    });
}

} // namespace vx
