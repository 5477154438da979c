#include "views/widgets/undo_relay.h"

#include <QAbstractSpinBox>
#include <QCoreApplication>
#include <QKeyEvent>
#include <QLineEdit>

namespace vx {

UndoRelay::UndoRelay(QObject* parent) : QObject(parent) {
    QCoreApplication::instance()->installEventFilter(this);
}

bool UndoRelay::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride) {
        return false;
    }
    const auto* key = static_cast<QKeyEvent*>(event);
    const QLineEdit* field = qobject_cast<QAbstractSpinBox*>(watched) != nullptr ? watched->findChild<QLineEdit*>()
                                                                                 : qobject_cast<QLineEdit*>(watched);
    const bool undoes = key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo) ||
                        key->keyCombination() == (Qt::ControlModifier | Qt::Key_Y);
    return undoes && field != nullptr && !field->isModified();
}

} // namespace vx
