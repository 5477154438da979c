#pragma once

#include "core/base/color.h"

#include <QWidget>

class QHBoxLayout;
class QLineEdit;

namespace vx {

/// Saturation and value on a square, with the hue on a strip beside it. Arrow keys move in the square, and with
/// Shift along the strip.
class HsvField : public QWidget {
    Q_OBJECT

public:
    explicit HsvField(QWidget* parent = nullptr);

    Color color() const;
    /// Without a signal. A grey keeps the hue that was there.
    void setColor(Color shown);
    QRect squareArea() const;
    QRect hueArea() const;
    QSize sizeHint() const override { return {180, 84}; }
    QSize minimumSizeHint() const override { return {100, 56}; }

signals:
    void moved();
    void released();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void moveTo(float hue, float saturation, float value);

    float hue_ = 0;
    float saturation_ = 0;
    float value_ = 1;
    bool draggingHue_ = false;
};

/// An HSV field above a hex field.
class ColorPicker : public QWidget {
    Q_OBJECT

public:
    explicit ColorPicker(QWidget* parent = nullptr);

    Color color() const { return color_; }
    /// Without a signal.
    void setColor(Color shown);
    /// Puts a control of the owner's beside the hex field.
    void addBesideHex(QWidget* control);

signals:
    /// For every move of a drag.
    void colorChanged(vx::Color color);
    /// At the end of a drag or an entry: the time to close an undo step.
    void editingFinished();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void takeHex();

    Color color_;
    HsvField* field_;
    QLineEdit* hex_;
    QHBoxLayout* hexRow_;
};

} // namespace vx
