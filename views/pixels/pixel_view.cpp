#include "views/pixels/pixel_view.h"

#include "core/tools/brush_shapes.h"
#include "views/profile/texture_painting.h"
#include "views/session/theme.h"
#include "views/widgets/labels.h"

#include <QMouseEvent>
#include <QPainter>

namespace vx {

PixelView::PixelView(PixelPainter& painter) : painter_(painter) {
    described(this, "pixelView", tr("Pixels"), tr("Shift: erase · Alt+click: pick · Wheel: zoom · Right drag: pan"));
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    connect(&painter, &PixelPainter::changed, this, qOverload<>(&QWidget::update));
    connect(&painter.session(), &EditorSession::changed, this, qOverload<>(&QWidget::update));
}

Texture PixelView::texture() const {
    const Project& project = painter_.session().project();
    return project.images.texture(imageAt(project, painter_.place()));
}

QSize PixelView::pixels() const {
    const int side = painter_.session().project().settings.resolution;
    return texture() ? QSize(texture().rect.width, texture().rect.height) : QSize(side, side);
}

QRectF PixelView::tile() const {
    const double fit = zoom_ * std::min(width() / static_cast<double>(pixels().width()),
                                        height() / static_cast<double>(pixels().height()));
    const QSizeF size = QSizeF(pixels()) * (fit >= 2 ? std::floor(fit) : fit);
    return {(QRectF(rect()).center() + pan_ - QPointF(size.width(), size.height()) / 2).toPoint(), size};
}

glm::dvec2 PixelView::placeOf(QPointF point) const {
    const QRectF area = tile();
    return {(point.x() - area.left()) / area.width(), (point.y() - area.top()) / area.height()};
}

QPointF PixelView::pointOf(glm::ivec2 pixel) const {
    return tile().topLeft() + QPointF(pixel.x + 0.5, pixel.y + 0.5) * (tile().width() / pixels().width());
}

void PixelView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), theme::canvas.well);
    const QRectF area = tile();
    if (!texture()) {
        painter.setPen(theme::canvas.text);
        painter.drawText(rect().adjusted(20, 0, -20, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         painter_.place().profile == AssetId::None
                             ? tr("Select a textured block, or choose Assets > New Painted Block.")
                             : tr("This face has no such map yet. Paint here to start it."));
        return;
    }
    const glm::ivec2 first = glm::floor(placeOf({0, 0}));
    const glm::ivec2 last = glm::floor(placeOf(rect().bottomRight()));
    Box::between({first, 0}, {last, 0}).intersected(Box::around({first, 0}).grown(32)).forEach([&](glm::ivec3 repeat) {
        paintTexture(painter, area.translated(repeat.x * area.width(), repeat.y * area.height()).toAlignedRect(),
                     texture());
    });
    // Lines over the texture would hide a seam, so they show only under the pointer.
    if (!pointer_) {
        return;
    }
    const double side = area.width() / pixels().width();
    painter.setPen(QColor(0, 0, 0, 40));
    for (int line = 1; side >= 7 && line < std::max(pixels().width(), pixels().height()); ++line) {
        painter.drawLine(QLineF(0, 0, 0, area.height())
                             .translated(area.topLeft() + QPointF(std::min(line * side, area.width()), 0)));
        painter.drawLine(QLineF(0, 0, area.width(), 0)
                             .translated(area.topLeft() + QPointF(0, std::min(line * side, area.height()))));
    }
    painter.setPen(theme::canvas.accent);
    painter.drawRect(area);
    const Box tip = cubeAround({glm::floor(placeOf(*pointer_) * glm::dvec2(pixels().width(), pixels().height())), 0},
                               painter_.pen().size);
    painter.setPen(theme::canvas.text);
    painter.drawRect(
        QRectF(area.topLeft() + QPointF(tip.low.x, tip.low.y) * side, QSizeF(tip.size().x, tip.size().y) * side));
}

void PixelView::mousePressEvent(QMouseEvent* event) {
    pointer_ = event->position();
    if (event->button() == Qt::LeftButton) {
        painter_.press(placeOf(event->position()), event->modifiers());
    }
}

void PixelView::mouseMoveEvent(QMouseEvent* event) {
    if (pointer_ && (event->buttons() & (Qt::RightButton | Qt::MiddleButton)) != 0) {
        pan_ += event->position() - *pointer_;
    }
    pointer_ = event->position();
    painter_.move(painter_.place(), placeOf(event->position()), true);
    update();
}

void PixelView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        painter_.release();
    }
}

void PixelView::wheelEvent(QWheelEvent* event) {
    const glm::dvec2 held = placeOf(event->position());
    zoom_ =
        std::clamp(zoom_ * std::pow(1.2, event->angleDelta().y() / 120.0), 0.15, std::max(1.0, pixels().width() / 4.0));
    pan_ += event->position() - tile().topLeft() - QPointF(held.x * tile().width(), held.y * tile().height());
    update();
}

void PixelView::keyPressEvent(QKeyEvent* event) {
    const std::map<int, QPointF> steps{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    if (const auto step = steps.find(event->key()); step != steps.end()) {
        pointer_ = pointer_.value_or(pointOf({0, 0})) + step->second * tile().width() / pixels().width();
        painter_.move(painter_.place(), placeOf(*pointer_), true);
        update();
    } else if (event->key() == Qt::Key_Return && pointer_ && !event->isAutoRepeat()) {
        painter_.press(placeOf(*pointer_), event->modifiers());
    } else if (event->key() == Qt::Key_Escape) {
        painter_.cancel();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void PixelView::keyReleaseEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return && !event->isAutoRepeat()) {
        painter_.release();
    }
    QWidget::keyReleaseEvent(event);
}

void PixelView::leaveEvent(QEvent* /*event*/) {
    pointer_.reset();
    update();
}

} // namespace vx
