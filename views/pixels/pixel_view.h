#pragma once

#include "views/pixels/pixel_painter.h"

#include <QWidget>

namespace vx {

/// A texture among its own repeats, any of which can be painted on.
class PixelView : public QWidget {
    Q_OBJECT

public:
    explicit PixelView(PixelPainter& painter);

    /// The middle of one of the texture's pixels.
    QPointF pointOf(glm::ivec2 pixel) const;
    QSize minimumSizeHint() const override { return {120, 90}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    Texture texture() const;
    /// That of the texture, or of the one that a stroke would start.
    QSize pixels() const;
    /// Where the middle repeat lies.
    QRectF tile() const;
    glm::dvec2 placeOf(QPointF point) const;

    PixelPainter& painter_;
    /// How much of the view one repeat takes.
    double zoom_ = 0.72;
    QPointF pan_;
    std::optional<QPointF> pointer_;
};

} // namespace vx
