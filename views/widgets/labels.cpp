#include "views/widgets/labels.h"

#include "views/session/icons.h"

#include <QToolButton>

namespace vx {

QToolButton* iconButton(const QString& iconName, const char* objectName, const QString& tip) {
    auto* button = described(new QToolButton, objectName, tip, tip);
    button->setIcon(icon(iconName));
    button->setIconSize({18, 18});
    return button;
}

QLabel* plainLabel(const QString& text, QWidget* parent) {
    auto* label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    return label;
}

QLabel* hintLabel(const QString& text, QWidget* parent) {
    QLabel* label = plainLabel(text, parent);
    label->setProperty("role", "hint");
    return label;
}

QLabel* headingLabel(const QString& text) {
    QLabel* label = plainLabel(text);
    label->setProperty("role", "heading");
    return label;
}

} // namespace vx
