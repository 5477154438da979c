#pragma once

#include "views/viewport/frames/edge_finder.h"
#include "views/viewport/gl/compositor.h"

#include <QOffscreenSurface>

#include <mutex>

namespace vx {

/// Draws with OpenGL 3.3, in a context of its own that no window owns. The meshes live outside that context, so when it
/// is lost a new one picks up where it ended.
class GlSource : public FrameSource {
public:
    // These two must be called on the GUI thread.
    /// Why OpenGL cannot be used; empty when it can.
    static QString obstacle();
    static std::unique_ptr<QOffscreenSurface> makeSurface();

    /// Null when the driver offers less than 3.3.
    static std::unique_ptr<QOpenGLContext> makeContext();

    explicit GlSource(QOffscreenSurface& surface, std::unique_ptr<QOpenGLContext> (*contextMaker)() = makeContext);
    ~GlSource() override;

    Result<Step> advance(const ViewState& state, bool paused, const Progress& progress) override;
    Result<QImage> capture(const ViewState& state, const Progress& progress) override;

private:
    /// Qt distrusts threads on macOS, for the sake of windows, and on nouveau, where two must not draw at once. We draw
    /// into no window, so it is enough that the views take turns.
    std::unique_lock<std::mutex> takeTurn() const;
    Result<> makeCurrent();
    Result<> checkDriver() const;
    /// Brings the meshes nearer to the state for a while. True when the picture is out of date because of it.
    bool followScene(const ViewState& state, std::chrono::milliseconds time);
    Shot shotOf(const ViewState& state, glm::ivec2 size) const;
    Frame finishFrame(const ViewState& state);

    QOffscreenSurface& surface_;
    std::unique_ptr<QOpenGLContext> (*contextMaker_)();
    bool takesTurns_;
    std::unique_ptr<QOpenGLContext> context_;
    std::unique_ptr<Compositor> compositor_;
    QString driver_;
    bool software_ = false;
    bool compositorIsNew_ = false;

    SceneMeshes meshes_;
    EdgeFinder edges_;
    std::vector<LegendEntry> legend_;
    std::optional<std::uint64_t> sceneRevision_;
    std::optional<std::uint64_t> pictureRevision_;
    std::optional<std::uint64_t> sentRevision_;

    /// The last pass that was drawn.
    Shot shot_;
    FrameStatistics statistics_;
    /// What the last two full-size pictures took. One slow one proves little: it may have compiled a shader.
    std::array<double, 2> fullMilliseconds_{};
    /// From a slow camera's first move until it has paused.
    bool hurried_ = false;
    /// What there was time for, when the camera last moved.
    double hurriedTriangles_ = 0;
};

} // namespace vx
