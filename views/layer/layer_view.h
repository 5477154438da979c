#pragma once

#include "core/tools/layer_picture.h"
#include "views/tools/brush_input.h"

#include <QWidget>

namespace vx {

/// The current layer from above, with the one before it ghosted. The brushes work here as they do in 3D.
/// Right or middle drag pans, the wheel zooms, and Control with the wheel steps through the layers. On a trackpad,
/// scrolling pans and a pinch zooms. The arrow keys and Enter stand in for the pointer and its left button.
class LayerView : public QWidget {
    Q_OBJECT

public:
    LayerView(ToolController& tools, BrushInput& input);

    /// Shows the whole frame, and keeps it so until the user pans or zooms.
    void fit();
    /// The middle of a unit.
    QPointF pixelOf(glm::ivec3 unit) const;
    const LayerProjection& projection() const { return projection_; }

    QSize minimumSizeHint() const override { return {120, 120}; }

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void follow();
    void invalidate();
    void panBy(QPointF pixels);
    void zoomAt(QPointF pixel, double factor);
    /// Moves the cursor by whole units, right and down, and keeps it in sight.
    void stepCursor(QPoint units, Qt::KeyboardModifiers modifiers);
    Ray rayAt(QPointF pixel) const;
    /// The corners are in blocks.
    QRectF rectOf(glm::dvec3 low, glm::dvec3 high) const;
    QRectF rectOf(const Box& units, const Canvas& canvas) const;
    /// Of the placed objects and markers that stand in the layer, into the picture.
    void drawFootprints(const Canvas& canvas);
    void drawGrid(QPainter& painter, const Canvas& canvas, const QRectF& area) const;
    void drawGuides(QPainter& painter, const QRectF& area) const;
    void drawSelection(QPainter& painter) const;
    void drawCursor(QPainter& painter) const;

    ToolController& tools_;
    BrushInput& input_;
    LayerProjection projection_;
    /// False once the user has taken over.
    bool fitted_ = true;
    /// Null until it is painted again.
    QImage picture_;
    std::optional<QPointF> panFrom_;
    /// Where the pointer or the arrow keys last put the cursor.
    std::optional<QPointF> cursor_;
    int wheelRest_ = 0;
};

} // namespace vx
