#include "views/viewport/navigator.h"

#include "core/model/picking.h"
#include "core/view/navigation.h"
#include "views/viewport/viewport.h"

#include <QApplication>
#include <QMouseEvent>

namespace vx {
namespace {

constexpr double pixelsPerNotch = 30;

} // namespace

Camera movedCamera(const Camera& camera, CameraMove move, QPointF by, glm::dvec3 grabbed, QSize viewSize) {
    switch (move) {
    case CameraMove::Orbit: return orbited(camera, {by.x(), by.y()}, camera.target);
    case CameraMove::Pan: return panned(camera, {by.x(), by.y()}, grabbed, {viewSize.width(), viewSize.height()});
    case CameraMove::Zoom: return zoomed(camera, std::pow(0.85, -by.y() / pixelsPerNotch), grabbed);
    case CameraMove::None: break;
    }
    return camera;
}

QPointF dragOfScroll(CameraMove move, const QWheelEvent& event) {
    return move == CameraMove::Zoom ? QPointF(0, event.angleDelta().y() / -120.0 * pixelsPerNotch)
                                    : PointerHabits::pixelsOf(event);
}

Navigator::Navigator(Viewport& viewport, const ViewState& state)
    : QObject(&viewport), viewport_(viewport), state_(state) {
    qApp->installEventFilter(this);
}

void Navigator::setEnabled(bool enabled) {
    enabled_ = enabled;
    spaceHeld_ = false;
}

bool Navigator::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::WindowDeactivate) {
        spaceHeld_ = false;
    }
    const bool pressed = event->type() == QEvent::KeyPress;
    if (!enabled_ || (!pressed && event->type() != QEvent::KeyRelease) || !watched->isWidgetType()) {
        return false;
    }
    const auto* key = static_cast<QKeyEvent*>(event);
    const bool typing = static_cast<QWidget*>(watched)->testAttribute(Qt::WA_InputMethodEnabled);
    const bool ours = spaceHeld_ || watched == &viewport_ || (viewport_.underMouse() && !typing);
    if (key->key() != Qt::Key_Space || !ours) {
        return false;
    }
    if (!key->isAutoRepeat()) {
        spaceHeld_ = pressed;
    }
    return true;
}

glm::dvec3 Navigator::pointUnder(QPointF pixel) const {
    const Ray ray = viewport_.rayAt(pixel);
    const auto hit = pickStaged(state_.project, state_.asset, state_.staging, ray);
    if (hit && hit->distance > 0) {
        return ray.at(hit->distance);
    }
    const glm::dvec3 back = state_.camera.axes()[2];
    return ray.at(glm::dot(state_.camera.target - ray.origin, back) / glm::dot(ray.direction, back));
}

void Navigator::begin(const QMouseEvent& event) {
    button_ = event.button();
    move_ =
        button_ == Qt::LeftButton ? CameraMove::Pan : PointerHabits::current().moveOfDrag(button_, event.modifiers());
    moved_ = false;
    lastPixel_ = event.position();
    grabbed_ = pointUnder(lastPixel_);
}

void Navigator::moveCamera(CameraMove move, QPointF by, glm::dvec3 grabbed) {
    if (move != CameraMove::None) {
        viewport_.setCamera(movedCamera(state_.camera, move, by, grabbed, viewport_.size()));
    }
}

void Navigator::drag(QPointF pixel) {
    const QPointF step = pixel - lastPixel_;
    if (!moved_) {
        if (step.manhattanLength() < 3 || move_ == CameraMove::None) {
            return;
        }
        moved_ = true;
        toolCursor_ = viewport_.cursor();
        viewport_.setCursor(move_ == CameraMove::Pan ? Qt::ClosedHandCursor : Qt::SizeAllCursor);
        emit viewport_.pointerLeft();
    }
    lastPixel_ = pixel;
    moveCamera(move_, step, grabbed_);
}

Navigator::Outcome Navigator::handleMouse(const QMouseEvent& event) {
    if (button_ == Qt::NoButton) {
        const bool press = event.type() == QEvent::MouseButtonPress || event.type() == QEvent::MouseButtonDblClick;
        const bool navigates = event.button() == Qt::RightButton || event.button() == Qt::MiddleButton ||
                               (event.button() == Qt::LeftButton && spaceHeld_);
        if (!enabled_ || !press || !navigates) {
            return Outcome::NotNavigation;
        }
        begin(event);
        return Outcome::Navigation;
    }
    if (event.type() == QEvent::MouseMove) {
        drag(event.position());
    } else if (event.type() == QEvent::MouseButtonRelease) {
        if (event.button() != button_) {
            return Outcome::NotNavigation; // A tool's drag that began earlier must still end.
        }
        button_ = Qt::NoButton;
        if (const auto cursor = std::exchange(toolCursor_, std::nullopt)) {
            viewport_.setCursor(*cursor);
        }
        return moved_ || event.button() != Qt::RightButton ? Outcome::Navigation : Outcome::RightClick;
    }
    return Outcome::Navigation;
}

bool Navigator::handleWheel(const QWheelEvent& event) {
    if (!enabled_) {
        return false;
    }
    const CameraMove move = PointerHabits::current().moveOfScroll(event);
    moveCamera(move, dragOfScroll(move, event), pointUnder(event.position()));
    return true;
}

bool Navigator::handleGesture(const QNativeGestureEvent& event) {
    if (!enabled_ || event.gestureType() != Qt::ZoomNativeGesture) {
        return false;
    }
    viewport_.setCamera(zoomed(state_.camera, std::exp(-event.value()), pointUnder(event.position())));
    return true;
}

} // namespace vx
