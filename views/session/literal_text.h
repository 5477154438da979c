#pragma once

#include <QTextDocument>

namespace vx {

/// A tooltip that shows the text as it is, markup and line breaks included.
inline QString plainToolTip(const QString& text) {
    return "<p style='white-space:pre'>" + text.toHtmlEscaped() + "</p>";
}

/// The text itself, unless Qt would take it for markup.
inline QString literalTip(const QString& text) {
    return Qt::mightBeRichText(text) ? plainToolTip(text) : text;
}

/// For a button or a menu entry, which would underline the letter after an ampersand.
inline QString withoutMnemonic(QString text) {
    return text.replace('&', "&&");
}

} // namespace vx
