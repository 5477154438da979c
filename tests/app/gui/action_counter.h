#pragma once

#include <QApplication>
#include <QKeyEvent>

namespace vx::test {

/// Counts the clicks, drags and keys that reach the windows. Letters that a test types straight into a field do not.
struct ActionCounter : QObject {
    ActionCounter() { qApp->installEventFilter(this); }
    bool eventFilter(QObject* watched, QEvent* event) override {
        const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : Qt::Key_Shift;
        const bool isPress =
            (key != Qt::Key_Control && key != Qt::Key_Shift) || event->type() == QEvent::MouseButtonPress;
        count += (isPress && watched->isWindowType()) || event->type() == QEvent::Shortcut ? 1 : 0;
        return false;
    }
    int count = 0;
};

} // namespace vx::test
