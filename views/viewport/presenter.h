#pragma once

#include "views/viewport/frames/frame.h"

#include <QTimer>

class QWidget;

namespace vx {

class RenderThread;

/// The GUI thread's end of a view: it hands each new state to the render thread, and keeps the latest frame.
class Presenter : public QObject {
    Q_OBJECT

public:
    enum class Change : std::uint8_t { Overlays, View, Scene };

    Presenter(QWidget& view, bool tryOpenGl);
    ~Presenter() override;

    const ViewState& state() const { return state_; }
    /// The state, to be changed at once. All changes of one turn of the event loop make one frame.
    ViewState& change(Change what);
    /// Takes the view's size, and starts drawing if it has just been shown.
    void followView();

    const Frame& frame() const { return frame_; }
    bool usesOpenGl() const { return usesOpenGl_; }
    bool settled() const { return frame_.complete && frame_.revision == state_.revision; }
    std::vector<Box> takeRebuilt() { return std::exchange(rebuilt_, {}); }
    void capture(QSize size, const Progress& progress, std::function<void(Result<QImage>)> done);

signals:
    void frameArrived();

private:
    RenderThread& renderThread();
    void receive(Frame frame);

    QWidget& view_;
    QString whyNotOpenGl_;
    bool usesOpenGl_;
    ViewState state_;
    QTimer submitTimer_;
    Frame frame_;
    std::vector<Box> rebuilt_;
    std::unique_ptr<RenderThread> thread_;
};

} // namespace vx
