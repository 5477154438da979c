#include "views/widgets/color_button.h"

#include "views/session/qt_convert.h"
#include "views/widgets/color_picker.h"

#include <QLayout>
#include <QMenu>
#include <QWidgetAction>

namespace vx {

ColorButton::ColorButton(QWidget* parent) : QPushButton(parent), picker_(new ColorPicker) {
    auto* popup = new QMenu(this);
    auto* holder = new QWidgetAction(popup);
    picker_->layout()->setContentsMargins(8, 8, 8, 8);
    picker_->setMinimumSize(220, 190);
    holder->setDefaultWidget(picker_);
    popup->addAction(holder);
    setMenu(popup);
    setAutoDefault(false);
    setColor({});
    connect(picker_, &ColorPicker::colorChanged, this, &ColorButton::setColor);
}

void ColorButton::setColor(Color shown) {
    QPixmap swatch(iconSize());
    swatch.fill(toQt(shown));
    setIcon(swatch);
    setText(QString::fromStdString(hexColor(shown)));
    picker_->setColor(shown);
}

} // namespace vx
