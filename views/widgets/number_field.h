#pragma once

#include <QDoubleSpinBox>

namespace vx {

/// A number that is replaced by typing after a plain click. The wheel changes it only once it has the focus, so that
/// scrolling a panel edits nothing. Trailing zeros are not shown.
class NumberField : public QDoubleSpinBox {
    Q_OBJECT

public:
    NumberField(double lowest, double highest, int decimals = 0, QWidget* parent = nullptr);

    /// Sets the value without a signal.
    void showValue(double shown);
    int wholeValue() const { return qRound(value()); }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    QString textFromValue(double number) const override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
};

} // namespace vx
