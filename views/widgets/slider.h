#pragma once

#include <QSlider>
#include <QWheelEvent>

namespace vx {

/// From 0 to 100. The wheel moves it only once it has the focus, so that scrolling a panel edits nothing.
class Slider : public QSlider {
public:
    Slider() : QSlider(Qt::Horizontal) {
        setRange(0, 100);
        setFocusPolicy(Qt::StrongFocus);
    }

protected:
    void wheelEvent(QWheelEvent* event) override { hasFocus() ? QSlider::wheelEvent(event) : event->ignore(); }
};

} // namespace vx
