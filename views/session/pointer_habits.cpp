#include "views/session/pointer_habits.h"

#include <QGuiApplication>
#include <QWheelEvent>

#include <array>

namespace vx {

PointerHabits& PointerHabits::current() {
    static PointerHabits habits;
    return habits;
}

CameraMove PointerHabits::moveOfDrag(Qt::MouseButton button, Qt::KeyboardModifiers modifiers) const {
    if (button == Qt::RightButton) {
        return std::array{CameraMove::Orbit, CameraMove::None, CameraMove::Pan}[static_cast<int>(hands)];
    }
    if (button != Qt::MiddleButton) {
        return CameraMove::None;
    }
    if (modifiers.testFlag(Qt::ControlModifier)) {
        return CameraMove::Zoom;
    }
    return hands == Hands::MagicaVoxel || modifiers.testFlag(Qt::ShiftModifier) ? CameraMove::Pan : CameraMove::Orbit;
}

CameraMove PointerHabits::moveOfScroll(const QWheelEvent& event) const {
    // Windows reports a pinch as scrolling with Control held.
    if (!isTrackpad(event) || event.modifiers().testFlag(Qt::ControlModifier)) {
        return CameraMove::Zoom;
    }
    return event.modifiers().testFlag(Qt::ShiftModifier) ? CameraMove::Pan : CameraMove::Orbit;
}

bool PointerHabits::isTrackpad(const QWheelEvent& event) const {
    if (scrolling != Scrolling::Automatic) {
        return scrolling == Scrolling::Trackpad;
    }
    // Wayland calls every pointer a touchpad, so there only the phases tell fingers from a wheel.
    const bool named = event.deviceType() == QInputDevice::DeviceType::TouchPad &&
                       !QGuiApplication::platformName().startsWith("wayland");
    return named || event.phase() != Qt::NoScrollPhase;
}

QPointF PointerHabits::pixelsOf(const QWheelEvent& event) {
    return event.pixelDelta().isNull() ? QPointF(event.angleDelta()) / 4 : QPointF(event.pixelDelta());
}

QString PointerHabits::dragText(CameraMove move) const {
    if (moveOfDrag(Qt::RightButton, {}) == move) {
        return tr("Right drag");
    }
    if (moveOfDrag(Qt::MiddleButton, {}) == move) {
        return tr("Middle drag");
    }
    return move == CameraMove::Pan ? tr("Shift+middle drag") : tr("Ctrl+middle drag");
}

QString PointerHabits::hint() const {
    return scrolling == Scrolling::Trackpad
               ? tr("Two fingers: orbit, with Shift: pan · Pinch: zoom")
               : tr("%1: orbit · %2: pan").arg(dragText(CameraMove::Orbit), dragText(CameraMove::Pan));
}

} // namespace vx
