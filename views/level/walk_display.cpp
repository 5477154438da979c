#include "views/level/walk_display.h"

#include "views/session/theme.h"

#include <QPainter>

namespace vx {

WalkDisplay::WalkDisplay(QWidget* parent) : QWidget(parent) {
    setObjectName("walkDisplay");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
}

void WalkDisplay::setContent(Content content) {
    content_ = std::move(content);
    update();
}

void WalkDisplay::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QPointF middle = QRectF(rect()).center();
    for (const QPen& pen : {QPen(QColor(0, 0, 0, 140), 4), QPen(Qt::white, 2)}) {
        painter.setPen(pen);
        painter.drawLine(middle - QPointF(8, 0), middle + QPointF(8, 0));
        painter.drawLine(middle - QPointF(0, 8), middle + QPointF(0, 8));
    }
    const auto plate = [&](const QRect& area, const QString& text, bool lit) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(lit ? theme::canvas.accent : QColor(20, 21, 24, 200));
        painter.drawRoundedRect(area, 5, 5);
        painter.setPen(lit ? theme::canvas.window : theme::canvas.text);
        painter.drawText(area.adjusted(8, 0, -8, 0), Qt::AlignCenter | Qt::TextWordWrap, text);
    };
    QRect help = fontMetrics()
                     .boundingRect(rect().adjusted(24, 0, -24, 0), Qt::AlignHCenter | Qt::TextWordWrap, content_.help)
                     .adjusted(-10, -5, 10, 5);
    help.moveTop(8);
    plate(help, content_.help, false);

    constexpr int gap = 4;
    const int side = std::min(48, width() / std::max(static_cast<int>(content_.hotbar.size()), 1) - gap);
    QRect slot((width() - static_cast<int>(content_.hotbar.size()) * (side + gap)) / 2, height() - side - 10, side,
               side);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    for (int index = 0; index < std::ssize(content_.hotbar); ++index, slot.translate(side + gap, 0)) {
        plate(slot, {}, index == content_.slot);
        painter.drawPixmap(slot.adjusted(4, 4, -4, -4), content_.hotbar[index].picture);
        painter.drawText(slot.adjusted(3, 0, 0, 0), Qt::AlignLeft | Qt::AlignTop, content_.hotbar[index].key);
    }

    constexpr int padding = 24;
    int left = (width() - fontMetrics().horizontalAdvance(content_.tools.join(QString())) -
                static_cast<int>(content_.tools.size()) * (padding + gap)) /
               2;
    for (int index = 0; index < content_.tools.size(); ++index) {
        const QRect area(left, slot.top() - 30, fontMetrics().horizontalAdvance(content_.tools[index]) + padding, 26);
        plate(area, content_.tools[index], index == content_.tool);
        left += area.width() + gap;
    }
}

} // namespace vx
