#include "views/widgets/banner.h"

#include "views/widgets/labels.h"

#include <QHBoxLayout>
#include <QPushButton>

namespace vx {

Banner::Banner(QWidget* parent) : QFrame(parent), label_(plainLabel()), button_(new QPushButton) {
    setProperty("role", "banner");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 5, 6, 5);
    row->addWidget(label_, 1);
    row->addWidget(button_);
    button_->setObjectName("bannerButton");
    button_->setAutoDefault(false);
    connect(button_, &QPushButton::clicked, this, &Banner::buttonClicked);
    hide();
}

void Banner::setMessage(const QString& text, const QString& buttonText) {
    label_->setText(text);
    setAccessibleName(text);
    button_->setText(buttonText);
    button_->setToolTip(buttonText);
    button_->setVisible(!buttonText.isEmpty());
    setVisible(!text.isEmpty());
}

QString Banner::message() const {
    return label_->text();
}

} // namespace vx
