#include "views/palette/swatch_grid.h"

#include "views/session/icons.h"
#include "views/session/qt_convert.h"
#include "views/session/theme.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace vx {
namespace {

constexpr int swatchMargin = 2;

} // namespace

SwatchGrid::SwatchGrid(QWidget* parent) : QWidget(parent) {
    setFocusPolicy(Qt::StrongFocus);
}

void SwatchGrid::showColors(std::vector<PaletteColor> colors, CellValue current) {
    const bool resized = colors.size() != colors_.size();
    colors_ = std::move(colors);
    if (resized || current != current_) {
        current_ = current;
        alsoSelected_.clear();
        updateGeometry();
        emit selectionChanged();
    }
    update();
}

std::vector<CellValue> SwatchGrid::selected() const {
    std::set<CellValue> values = alsoSelected_;
    values.insert(current_);
    values.erase(ownMaterial);
    return {values.begin(), values.end()};
}

bool SwatchGrid::isFromVox() const {
    return !colors_.empty() && colors_[0].vox.index > 0;
}

int SwatchGrid::columnsFor(int width) const {
    if (isFromVox()) { // As its artist laid it out.
        return 8;
    }
    // A multiple of four, so that the shade ramps of most palettes line up.
    return std::max(4, (width - 2 * swatchMargin) / (colors_.size() > 96 ? 13 : 17) / 4 * 4);
}

int SwatchGrid::pitchFor(int width) const {
    return std::max(1, (width - 2 * swatchMargin) / (columnsFor(width) + 1));
}

int SwatchGrid::rowPitchFor(int width) const {
    return std::min(pitchFor(width), isFromVox() ? 13 : 99);
}

QRect SwatchGrid::areaOf(CellValue value) const {
    const int columns = columnsFor(width());
    const int pitch = pitchFor(width());
    const QPoint place = value == ownMaterial ? QPoint() : QPoint(1 + (value - 1) % columns, (value - 1) / columns);
    const int rowPitch = rowPitchFor(width());
    return {place.x() * pitch + swatchMargin, place.y() * rowPitch + swatchMargin, pitch - 1, rowPitch - 1};
}

int SwatchGrid::heightForWidth(int width) const {
    return (std::max(lastValue() - 1, 0) / columnsFor(width) + 1) * rowPitchFor(width) + 2 * swatchMargin;
}

CellValue SwatchGrid::valueAt(QPoint point) const {
    const int columns = columnsFor(width());
    const int column = (point.x() - swatchMargin) / pitchFor(width());
    const int row = (point.y() - swatchMargin) / rowPitchFor(width());
    const CellValue value = row * columns + column;
    const bool between = column < 0 || row < 0 || column > columns || (column == 0 && row > 0);
    return between || value > lastValue() ? emptyCell : value;
}

bool SwatchGrid::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        if (const CellValue value = valueAt(help->pos()); value != emptyCell) {
            QToolTip::showText(help->globalPos(),
                               value == ownMaterial
                                   ? tr("No colour: the block's own texture")
                                   : tr("%1: %2").arg(value).arg(toQt(hexColor(colors_[value - 1].color))),
                               this, areaOf(value));
            return true;
        }
    }
    return QWidget::event(event);
}

void SwatchGrid::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    const int rowAbove = std::max(event->rect().top() / rowPitchFor(width()) - 1, 0);
    for (CellValue value = rowAbove * columnsFor(width());
         value <= lastValue() && areaOf(value).top() <= event->rect().bottom(); ++value) {
        paintSwatch(painter, value);
    }
    const auto outline = [&](CellValue value, const QColor& color) {
        painter.setPen(theme::colors().well);
        painter.drawRect(areaOf(value).adjusted(1, 1, -2, -2));
        painter.setPen(QPen(color, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.drawRect(areaOf(value));
    };
    for (const CellValue value : alsoSelected_) {
        outline(value, theme::colors().accent);
    }
    outline(current_, theme::colors().text);
    if (dropTarget_ > ownMaterial && dropTarget_ != dragged_) {
        const QRect area = areaOf(dropTarget_);
        painter.fillRect(dropTarget_ > dragged_ ? area.right() : area.left() - 2, area.top() - 1, 3, area.height() + 2,
                         theme::colors().accent);
    }
}

void SwatchGrid::paintSwatch(QPainter& painter, CellValue value) const {
    const QRect area = areaOf(value);
    if (value == ownMaterial) {
        painter.fillRect(area, theme::colors().button);
        icon("asset-empty").paint(&painter, area.adjusted(1, 1, -1, -1));
        return;
    }
    const PaletteColor& swatch = colors_[value - 1];
    const QColor color = toQt(swatch.color);
    const QColor mark = qGray(color.rgb()) > 140 ? QColor(0, 0, 0, 190) : QColor(255, 255, 255, 220);
    painter.fillRect(area, color);
    if (std::abs(qGray(color.rgb()) - qGray(theme::colors().panel.rgb())) < 16) {
        painter.setPen(theme::colors().line);
        painter.drawRect(area.adjusted(0, 0, -1, -1));
    }
    if (swatch.finish.opacity < 1) {
        painter.fillRect(area.adjusted(area.width() / 2, 0, 0, -area.height() / 2), QBrush(mark, Qt::Dense4Pattern));
    }
    if (swatch.finish.emission > 0) {
        painter.fillRect(area.left() + 3, area.top() + 3, 3, 3, mark);
    }
    if (swatch.route == Route::Primary || swatch.route == Route::Secondary) {
        QFont small = font();
        small.setPixelSize(9);
        painter.setFont(small);
        painter.setPen(mark);
        painter.drawText(area.adjusted(0, 0, -2, 0), Qt::AlignRight | Qt::AlignBottom,
                         QString::number(static_cast<int>(swatch.route)));
    }
}

void SwatchGrid::pick(CellValue value, Qt::KeyboardModifiers modifiers) {
    if (modifiers.testFlag(Qt::ControlModifier)) {
        if (alsoSelected_.erase(value) == 0) {
            alsoSelected_.insert(value);
        }
    } else {
        alsoSelected_.clear();
        if (modifiers.testFlag(Qt::ShiftModifier)) {
            for (CellValue between = std::min(value, current_); between <= std::max(value, current_); ++between) {
                alsoSelected_.insert(between);
            }
        } else {
            emit picked(value);
        }
    }
    update();
    emit selectionChanged();
}

void SwatchGrid::mousePressEvent(QMouseEvent* event) {
    pressedAt_ = event->position().toPoint();
    const CellValue value = valueAt(pressedAt_);
    const bool keepsSelection = event->button() == Qt::RightButton && alsoSelected_.contains(value);
    dragged_ = event->button() == Qt::LeftButton && event->modifiers() == Qt::NoModifier ? value : emptyCell;
    if (value != emptyCell && !keepsSelection) {
        pick(value, event->modifiers());
    }
}

void SwatchGrid::mouseMoveEvent(QMouseEvent* event) {
    const QPoint point = event->position().toPoint();
    if (dragged_ > ownMaterial && (point - pressedAt_).manhattanLength() >= QApplication::startDragDistance()) {
        dropTarget_ = valueAt(point);
        update();
    }
}

void SwatchGrid::mouseReleaseEvent(QMouseEvent* /*event*/) {
    const CellValue from = std::exchange(dragged_, emptyCell);
    const CellValue to = std::exchange(dropTarget_, emptyCell);
    update();
    if (from > ownMaterial && to > ownMaterial && from != to) {
        emit moved(from, to);
    }
}

void SwatchGrid::keyPressEvent(QKeyEvent* event) {
    const int columns = columnsFor(width());
    const std::map<int, int> steps{
        {Qt::Key_Left, -1}, {Qt::Key_Right, 1}, {Qt::Key_Up, -columns}, {Qt::Key_Down, columns}};
    const auto step = steps.find(event->key());
    if (step == steps.end()) {
        QWidget::keyPressEvent(event);
        return;
    }
    const CellValue value = std::clamp(current_ + step->second, ownMaterial, lastValue());
    if (!event->modifiers().testFlag(Qt::ControlModifier)) {
        pick(value, {});
    } else if (current_ > ownMaterial && value > ownMaterial) {
        emit moved(current_, value);
    }
}

} // namespace vx
