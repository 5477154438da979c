#include "views/level/walk_display.h"

#include "views/session/theme.h"

#include <QPainter>

namespace vx {

WalkDisplay::WalkDisplay(QWidget* parent) : QWidget(parent) {
    setObjectName("walkDisplay");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
}

void WalkDisplay::setContent(const QStringList& choices, int chosen, const QString& help) {
    choices_ = choices;
    chosen_ = chosen;
    help_ = help;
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
                     .boundingRect(rect().adjusted(24, 0, -24, 0), Qt::AlignHCenter | Qt::TextWordWrap, help_)
                     .adjusted(-10, -5, 10, 5);
    help.moveBottom(height() - 10);
    plate(help, help_, false);

    constexpr int gap = 4;
    constexpr int padding = 24;
    int left = (width() - fontMetrics().horizontalAdvance(choices_.join(QString())) -
                static_cast<int>(choices_.size()) * (padding + gap)) /
               2;
    for (int index = 0; index < choices_.size(); ++index) {
        const QRect area(left, help.top() - 34, fontMetrics().horizontalAdvance(choices_[index]) + padding, 28);
        plate(area, choices_[index], index == chosen_);
        left += area.width() + gap;
    }
}

} // namespace vx
