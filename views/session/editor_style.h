#pragma once

#include <QProxyStyle>

namespace vx {

/// Qt's Fusion style, with our icons and unclipped columns in Qt's own dialogs, and a focus frame that can be seen.
class EditorStyle : public QProxyStyle {
public:
    EditorStyle();

    using QProxyStyle::polish;
    void polish(QWidget* widget) override;
    QIcon standardIcon(StandardPixmap which, const QStyleOption* option, const QWidget* widget) const override;
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* more) const override;
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
};

} // namespace vx
