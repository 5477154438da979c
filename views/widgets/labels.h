#pragma once

#include "views/session/literal_text.h"

#include <QLabel>

class QToolButton;

namespace vx {

/// Gives a control its names and its tooltip, and returns it.
template <class Widget>
Widget* described(Widget* widget, const char* objectName, const QString& title, const QString& tip) {
    widget->setObjectName(QLatin1String(objectName));
    widget->setAccessibleName(title);
    widget->setToolTip(literalTip(tip));
    return widget;
}

/// A small button with an icon() and no text.
QToolButton* iconButton(const QString& iconName, const char* objectName, const QString& tip);

/// A label that wraps, and never reads its text as markup.
QLabel* plainLabel(const QString& text = {}, QWidget* parent = nullptr);
/// The same, dimmed, for advice.
QLabel* hintLabel(const QString& text = {}, QWidget* parent = nullptr);
/// The same, over a group of controls.
QLabel* headingLabel(const QString& text);

} // namespace vx
