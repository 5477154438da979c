#include "views/definition/tile_picker.h"

#include "views/profile/texture_painting.h"
#include "views/session/theme.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace vx {

TilePicker::TilePicker(ImagePtr sheet, QWidget* parent) : QWidget(parent), sheet_(std::move(sheet)) {
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
}

void TilePicker::setGrid(const TileGrid& grid) {
    grid_ = grid;
    pointed_.reset();
    // A large sheet scrolls, so that its tiles stay large enough to tell apart.
    const double leastZoom = std::min(28.0 / std::max(grid.tileSize.x, grid.tileSize.y), 2.0);
    setMinimumSize(QSize(sheet_->width, sheet_->height) * (leastZoom > 1 ? std::ceil(leastZoom) : leastZoom));
    update();
}

void TilePicker::markTiles(std::vector<glm::ivec2> taken, std::vector<glm::ivec2> current) {
    taken_ = std::move(taken);
    current_ = std::move(current);
    update();
}

double TilePicker::zoom() const {
    const double fit =
        std::min(static_cast<double>(width()) / sheet_->width, static_cast<double>(height()) / sheet_->height);
    return fit > 1 ? std::floor(fit) : fit;
}

QRect TilePicker::sheetArea() const {
    const QSize shown = QSize(sheet_->width, sheet_->height) * zoom();
    return {QPoint(width() - shown.width(), height() - shown.height()) / 2, shown};
}

QRect TilePicker::areaOf(glm::ivec2 tile) const {
    const PixelRect pixels = grid_.rectOf(tile);
    return {sheetArea().topLeft() + QPoint(pixels.x, pixels.y) * zoom(), QSize(pixels.width, pixels.height) * zoom()};
}

void TilePicker::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    painter.fillRect(event->rect(), theme::colors().well);
    paintTexture(painter, sheetArea(), {sheet_.get(), {0, 0, sheet_->width, sheet_->height}});

    const glm::ivec2 count = grid_.count(*sheet_);
    const QRect all = areaOf({0, 0}).united(areaOf(count - 1));
    painter.setPen(QColor(0, 0, 0, 130));
    for (int column = 0; count.y > 0 && column < count.x; ++column) {
        const QRect tile = areaOf({column, 0});
        painter.drawRect(tile.left(), all.top(), tile.width(), all.height());
    }
    for (int row = 0; count.x > 0 && row < count.y; ++row) {
        const QRect tile = areaOf({0, row});
        painter.drawRect(all.left(), tile.top(), all.width(), tile.height());
    }
    const auto outline = [&](const std::vector<glm::ivec2>& tiles, const QColor& color, int thickness) {
        painter.setPen(QPen(color, thickness, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        for (const glm::ivec2 tile : tiles) {
            painter.drawRect(areaOf(tile).adjusted(1, 1, -1, -1));
        }
    };
    outline(taken_, theme::colors().axes[2], 2);
    outline(current_, theme::colors().accent, 3);
    if (pointed_) {
        outline({*pointed_}, Qt::white, 1);
    }
}

void TilePicker::mouseMoveEvent(QMouseEvent* event) {
    const QPointF pixel = (event->position() - sheetArea().topLeft()) / zoom();
    const auto tile = grid_.tileAt(*sheet_, {std::floor(pixel.x()), std::floor(pixel.y())});
    if (tile != std::exchange(pointed_, tile)) {
        update();
    }
}

void TilePicker::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
    if (pointed_ && event->button() == Qt::LeftButton) {
        emit picked(*pointed_);
    }
}

void TilePicker::keyPressEvent(QKeyEvent* event) {
    const auto along = [&](int less, int more) { return event->key() == more ? 1 : (event->key() == less ? -1 : 0); };
    const glm::ivec2 step(along(Qt::Key_Left, Qt::Key_Right), along(Qt::Key_Up, Qt::Key_Down));
    const glm::ivec2 last = grid_.count(*sheet_) - 1;
    if (event->key() == Qt::Key_Space && pointed_) {
        emit picked(*pointed_);
    } else if (step != glm::ivec2(0) && last.x >= 0 && last.y >= 0) {
        pointed_ = pointed_ ? glm::clamp(*pointed_ + step, glm::ivec2(0), last) : glm::ivec2(0);
        update();
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace vx
