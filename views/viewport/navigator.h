#pragma once

#include "core/view/view_state.h"
#include "views/session/pointer_habits.h"

#include <QCursor>
#include <QObject>
#include <QPointF>

class QMouseEvent;
class QNativeGestureEvent;
class QWheelEvent;

namespace vx {

class Viewport;

/// The camera after a drag by so many pixels in a view of this size, with `grabbed` in the hand.
Camera movedCamera(const Camera& camera, CameraMove move, QPointF by, glm::dvec3 grabbed, QSize viewSize);
/// The drag that scrolling stands for.
QPointF dragOfScroll(CameraMove move, const QWheelEvent& event);

/// Turns drags, scrolling and pinches into moves of a viewport's camera, as PointerHabits says.
class Navigator : public QObject {
    Q_OBJECT

public:
    enum class Outcome : std::uint8_t { NotNavigation, Navigation, RightClick };

    Navigator(Viewport& viewport, const ViewState& state);

    bool enabled() const { return enabled_; }
    void setEnabled(bool enabled);
    Outcome handleMouse(const QMouseEvent& event);
    bool handleWheel(const QWheelEvent& event);
    bool handleGesture(const QNativeGestureEvent& event);
    /// As a drag by so many pixels would, with `grabbed` in the hand.
    void moveCamera(CameraMove move, QPointF by, glm::dvec3 grabbed);

protected:
    /// Watches for Space, wherever the focus is.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void begin(const QMouseEvent& event);
    void drag(QPointF pixel);
    /// The surface under a pixel, or else the point there at the target's depth.
    glm::dvec3 pointUnder(QPointF pixel) const;

    Viewport& viewport_;
    const ViewState& state_;
    bool enabled_ = true;
    bool spaceHeld_ = false;
    /// The button that is navigating.
    Qt::MouseButton button_ = Qt::NoButton;
    CameraMove move_ = CameraMove::None;
    bool moved_ = false;
    QPointF lastPixel_;
    glm::dvec3 grabbed_{0};
    std::optional<QCursor> toolCursor_;
};

} // namespace vx
