#include "views/commands/key_catcher.h"

#include <QKeyEvent>

namespace vx {

KeyCatcher::KeyCatcher(const QString& text) : QPushButton(text) {
    setCheckable(true);
    setAutoDefault(false);
    const QString waiting = tr("Press a key…");
    setMinimumWidth(fontMetrics().horizontalAdvance(waiting) + 24);
    connect(this, &QPushButton::toggled, this, [=, this](bool catching) {
        setText(catching ? waiting : text);
        if (catching) {
            setFocus();
        }
    });
}

bool KeyCatcher::event(QEvent* event) {
    if (isChecked() && event->type() == QEvent::ShortcutOverride) {
        event->accept();
        return true;
    }
    if (isChecked() && event->type() == QEvent::KeyPress) {
        take(*static_cast<QKeyEvent*>(event));
        return true;
    }
    if (event->type() == QEvent::FocusOut) {
        setChecked(false);
    }
    return QPushButton::event(event);
}

void KeyCatcher::take(const QKeyEvent& event) {
    const auto key = static_cast<Qt::Key>(event.key());
    if (key == Qt::Key_unknown || key == Qt::Key_AltGr || (key >= Qt::Key_Shift && key <= Qt::Key_ScrollLock)) {
        return;
    }
    setChecked(false);
    Qt::KeyboardModifiers modifiers = event.modifiers() & ~Qt::GroupSwitchModifier;
    // Shift has already turned "/" into "?", and other keyboards have that sign without it.
    if (key > Qt::Key_Space && key < Qt::Key_Escape && !QChar::isLetter(key)) {
        modifiers &= ~Qt::ShiftModifier;
    }
    if (key != Qt::Key_Escape) {
        emit caught(QKeyCombination(modifiers, key == Qt::Key_Backtab ? Qt::Key_Tab : key));
    }
}

} // namespace vx
