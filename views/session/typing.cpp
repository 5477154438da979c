#include "views/session/typing.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QLineEdit>
#include <QPointer>

namespace vx {

void finishTyping() {
    const QPointer<QWidget> focused = QApplication::focusWidget();
    const QLineEdit* text = qobject_cast<QAbstractSpinBox*>(focused) != nullptr ? focused->findChild<QLineEdit*>()
                                                                                : qobject_cast<QLineEdit*>(focused);
    if (text == nullptr || !text->isModified()) {
        return;
    }
    const QPointer<QWidget> holder = focused->parentWidget();
    focused->clearFocus();
    // A list closes the field in which a row was renamed.
    QWidget* next = focused && focused->isVisible() ? focused.data() : holder.data();
    if (next != nullptr && QApplication::focusWidget() == nullptr) {
        next->setFocus();
    }
}

} // namespace vx
