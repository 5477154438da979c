#include "views/widgets/color_picker.h"

#include "views/session/qt_convert.h"
#include "views/widgets/labels.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QMouseEvent>
#include <QPainter>

namespace vx {
namespace {

constexpr int hueStripWidth = 16;
constexpr int hueStripGap = 6;

} // namespace

HsvField::HsvField(QWidget* parent) : QWidget(parent) {
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::CrossCursor);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
}

Color HsvField::color() const {
    return fromQt(QColor::fromHsvF(hue_, saturation_, value_));
}

void HsvField::setColor(Color shown) {
    if (shown != color()) {
        const QColor hsv = toQt(shown);
        hue_ = hsv.hsvHueF() < 0 ? hue_ : hsv.hsvHueF();
        saturation_ = hsv.hsvSaturationF();
        value_ = hsv.valueF();
        update();
    }
}

QRect HsvField::squareArea() const {
    return rect().adjusted(0, 0, -hueStripWidth - hueStripGap, 0);
}

QRect HsvField::hueArea() const {
    return {width() - hueStripWidth, 0, hueStripWidth, height()};
}

void HsvField::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(isEnabled() ? 1 : 0.25);
    painter.setPen(Qt::NoPen);
    const auto fill = [&](const QRectF& area, QPointF toward, const QGradientStops& stops) {
        QLinearGradient gradient(area.topLeft(), toward);
        gradient.setStops(stops);
        painter.setBrush(gradient);
        painter.drawRoundedRect(area, 3, 3);
    };
    const QRectF square = squareArea();
    const QRectF strip = hueArea();
    fill(square, square.topRight(), {{0, Qt::white}, {1, QColor::fromHsvF(hue_, 1, 1)}});
    fill(square, square.bottomLeft(), {{0, QColor(0, 0, 0, 0)}, {1, Qt::black}});
    QGradientStops hues;
    for (int sixth = 0; sixth <= 6; ++sixth) {
        hues.append({sixth / 6.0, QColor::fromHsv(sixth * 60 % 360, 255, 255)});
    }
    fill(strip, strip.bottomLeft(), hues);

    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(QColor(0, 0, 0, 150), hasFocus() ? 4 : 3), QPen(Qt::white, 1.5)}) {
        painter.setPen(pen);
        painter.drawEllipse(QPointF(saturation_ * square.width(), (1 - value_) * square.height()), 4.5, 4.5);
        painter.drawRoundedRect(QRectF(strip.left() + 1, hue_ * (strip.height() - 6) + 1, strip.width() - 2, 4), 2, 2);
    }
}

void HsvField::mousePressEvent(QMouseEvent* event) {
    draggingHue_ = event->position().x() > squareArea().right() + hueStripGap / 2.0;
    mouseMoveEvent(event);
}

void HsvField::mouseMoveEvent(QMouseEvent* event) {
    if (!event->buttons().testFlag(Qt::LeftButton)) {
        return;
    }
    const auto across = static_cast<float>(event->position().x() / (squareArea().width() - 1));
    const auto down = static_cast<float>(event->position().y() / (height() - 1));
    draggingHue_ ? moveTo(down, saturation_, value_) : moveTo(hue_, across, 1 - down);
}

void HsvField::mouseReleaseEvent(QMouseEvent* /*event*/) {
    emit released();
}

void HsvField::keyPressEvent(QKeyEvent* event) {
    constexpr float step = 0.02F;
    const auto along = [&](int less, int more) {
        return event->key() == more ? step : (event->key() == less ? -step : 0);
    };
    const float right = along(Qt::Key_Left, Qt::Key_Right);
    const float up = along(Qt::Key_Down, Qt::Key_Up);
    if (right == 0 && up == 0) {
        QWidget::keyPressEvent(event);
    } else if (event->modifiers().testFlag(Qt::ShiftModifier)) {
        moveTo(hue_ + right - up, saturation_, value_);
    } else {
        moveTo(hue_, saturation_ + right, value_ + up);
    }
}

void HsvField::focusOutEvent(QFocusEvent* event) {
    QWidget::focusOutEvent(event);
    emit released();
}

void HsvField::moveTo(float hue, float saturation, float value) {
    hue_ = std::clamp(hue, 0.0F, 0.9999F);
    saturation_ = std::clamp(saturation, 0.0F, 1.0F);
    value_ = std::clamp(value, 0.0F, 1.0F);
    update();
    emit moved();
}

ColorPicker::ColorPicker(QWidget* parent)
    : QWidget(parent), field_(described(new HsvField, "hsvField", tr("Colour"),
                                        tr("Drag to set saturation and value, or the hue on the strip"))),
      hex_(described(new QLineEdit, "hexField", tr("Hex colour"), tr("The colour as #rrggbb or #rgb"))),
      hexRow_(new QHBoxLayout) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(field_, 1);
    column->addLayout(hexRow_);
    hexRow_->addWidget(hex_);
    hex_->setFixedWidth(hex_->fontMetrics().horizontalAdvance("#dddddd") + 18);
    hex_->installEventFilter(this);
    hexRow_->addStretch();
    setColor(color_);

    connect(field_, &HsvField::moved, this, [this] {
        setColor(field_->color());
        emit colorChanged(color_);
    });
    connect(field_, &HsvField::released, this, &ColorPicker::editingFinished);
    connect(hex_, &QLineEdit::editingFinished, this, &ColorPicker::takeHex);
}

void ColorPicker::setColor(Color shown) {
    if (shown != color_ || !hex_->isModified()) {
        hex_->setText(QString::fromStdString(hexColor(shown)));
    }
    color_ = shown;
    field_->setColor(shown);
}

void ColorPicker::addBesideHex(QWidget* control) {
    hexRow_->insertWidget(hexRow_->count() - 1, control, 1);
}

bool ColorPicker::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::MouseButtonRelease && !hex_->isModified() && !hex_->hasSelectedText()) {
        hex_->selectAll();
    }
    return QWidget::eventFilter(watched, event);
}

void ColorPicker::takeHex() {
    QString digits = hex_->text().trimmed().remove('#');
    if (digits.size() == 3) {
        digits = QString(2, digits[0]) + QString(2, digits[1]) + QString(2, digits[2]);
    }
    const Color before = color_;
    hex_->setModified(false);
    setColor(parseHexColor(digits.toStdString()).value_or(before));
    if (color_ != before) {
        emit colorChanged(color_);
        emit editingFinished();
    }
}

} // namespace vx
