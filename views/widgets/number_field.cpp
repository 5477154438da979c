#include "views/widgets/number_field.h"

#include <QLineEdit>
#include <QWheelEvent>

namespace vx {

NumberField::NumberField(double lowest, double highest, int decimals, QWidget* parent) : QDoubleSpinBox(parent) {
    setDecimals(decimals);
    setRange(lowest, highest);
    setSingleStep(decimals > 0 && highest - lowest <= 10 ? 0.1 : 1);
    setKeyboardTracking(false);
    setCorrectionMode(CorrectToNearestValue);
    setFocusPolicy(Qt::StrongFocus);
    lineEdit()->installEventFilter(this);
}

void NumberField::showValue(double shown) {
    if (shown != value()) { // Setting it again would wipe what is being typed.
        const QSignalBlocker quiet(this);
        setValue(shown);
    }
}

QSize NumberField::sizeHint() const {
    return QDoubleSpinBox::sizeHint().boundedTo(
        {fontMetrics().horizontalAdvance("0000000" + suffix()) + 28, QWIDGETSIZE_MAX});
}

QSize NumberField::minimumSizeHint() const {
    return sizeHint().boundedTo({fontMetrics().horizontalAdvance("0000") + 22, QWIDGETSIZE_MAX});
}

QString NumberField::textFromValue(double number) const {
    QString text = QDoubleSpinBox::textFromValue(number);
    if (decimals() > 0) {
        while (text.endsWith(locale().zeroDigit())) {
            text.chop(1);
        }
        if (text.endsWith(locale().decimalPoint())) {
            text.chop(1);
        }
    }
    return text;
}

bool NumberField::eventFilter(QObject* watched, QEvent* event) {
    // The press places the cursor, so the selection has to wait for the release.
    if (event->type() == QEvent::MouseButtonRelease && !lineEdit()->isModified() && !lineEdit()->hasSelectedText()) {
        selectAll();
    }
    return QDoubleSpinBox::eventFilter(watched, event);
}

void NumberField::wheelEvent(QWheelEvent* event) {
    if (hasFocus()) {
        QDoubleSpinBox::wheelEvent(event);
    } else {
        event->ignore();
    }
}

} // namespace vx
