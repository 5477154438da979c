#pragma once

#include "core/base/progress.h"
#include "core/base/result.h"
#include "core/model/scene.h"
#include "core/raster/camera.h"
#include "core/view/overlay.h"
#include "core/view/staging.h"
#include "core/view/view_settings.h"
#include "views/session/pointer_habits.h"

#include <QWidget>

namespace vx {

class Navigator;
class Presenter;
struct Frame;

/// Pointer input that is not navigation.
struct PointerEvent {
    /// In blocks, with a direction of length 1.
    Ray ray;
    QPointF pixel;
    /// The one that was pressed or released; none for a move.
    Qt::MouseButton button = Qt::NoButton;
    Qt::MouseButtons buttons;
    Qt::KeyboardModifiers modifiers;
};

/// The 3D view of one asset. It meshes and draws in the background, and only when something has changed.
///
/// The right and middle buttons, Space + left and scrolling move the camera: see PointerHabits. Other pointer input
/// leaves as signals. Keys and drops are left to event filters and parents. Lengths are in blocks.
class Viewport : public QWidget {
    Q_OBJECT

public:
    enum class Backend : std::uint8_t { OpenGl, Cpu };

    /// The CPU draws it where OpenGL 3.3 is missing, or when VOXCHISEL_RENDERER is "cpu".
    explicit Viewport(QWidget* parent = nullptr, Backend wanted = Backend::OpenGl);
    ~Viewport() override;

    /// Cheap: call it on every change. Only what differs is meshed again. It leaves the camera alone.
    void setScene(const Project& project, AssetId asset);

    void setStaging(const Staging& staging);
    const Staging& staging() const;
    /// Replaces the overlay of that name; an empty one removes it. They are drawn in the order of their names.
    void setOverlay(const std::string& name, Overlay overlay);
    /// Empty when there is none.
    const Overlay& overlay(const std::string& name) const;

    const ViewSettings& settings() const;
    void setSettings(const ViewSettings& settings);
    void setViewMode(ViewMode mode);

    const Camera& camera() const;
    void setCamera(const Camera& camera);
    /// Fits the scene in the view, and keeps it fitted through resizes until the camera moves.
    void frameAll();
    void frameBox(glm::dvec3 low, glm::dvec3 high);
    void lookFrom(Direction side);
    /// As a drag in the middle of the view would. Upward zooms in.
    void moveCamera(CameraMove move, QPointF pixels);
    void setOrthographic(bool orthographic);
    /// When off, every button leaves as a signal, and Space and the wheel are left alone.
    void setNavigationEnabled(bool enabled);

    Ray rayAt(QPointF pixel) const;
    /// Nullopt for a point behind the eye.
    std::optional<QPointF> pixelOf(glm::dvec3 point) const;
    /// The length that one pixel covers at a point, for handles of a constant size.
    double pixelLengthAt(glm::dvec3 point) const;

    Backend backend() const;
    /// True when the picture shows all that was set. A hidden view does no work, so it does not settle.
    bool isSettled() const;
    /// The boxes of blocks that were meshed since the last call, each in its own grid.
    std::vector<Box> takeRebuiltRegions();
    /// The latest picture, without labels. With OpenGL, these are the pixels that it drew.
    QImage picture() const;
    /// The latest picture with its statistics. See viewport/frame.h.
    const Frame& frame() const;
    /// Draws the view at any size in the background, smoothly and without overlays. `done` runs on the GUI thread.
    void capture(QSize size, const Progress& progress, std::function<void(Result<QImage>)> done);

    QSize sizeHint() const override { return {640, 480}; }

signals:
    /// Before pointerPressed, for whatever moves the scene and should hold still.
    void aboutToPress();
    void pointerPressed(const vx::PointerEvent& event);
    /// With or without a button held.
    void pointerMoved(const vx::PointerEvent& event);
    void pointerReleased(const vx::PointerEvent& event);
    /// Follows the second pointerPressed of a double click.
    void pointerDoubleClicked(const vx::PointerEvent& event);
    /// The pointer left the view, or began to navigate.
    void pointerLeft();
    /// A right click that did not become an orbit.
    void contextMenuWanted(const vx::PointerEvent& event);
    void cameraChanged();
    void settingsChanged();
    void frameShown();
    void settled();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    glm::dvec2 viewSize() const;
    void fitToView();
    /// Whether the event belongs to a click on the axis marker.
    bool clickAxisMarker(const QMouseEvent& event);
    void routeMouse(const QMouseEvent& event);

    Presenter* presenter_;
    Navigator* navigator_;
    /// The corners of the box that the camera is kept fitted to.
    std::optional<std::array<glm::dvec3, 2>> framed_;
    bool markerPressed_ = false;
    std::uint64_t settledRevision_ = 0;
};

} // namespace vx
