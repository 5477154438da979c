#pragma once

#include "core/base/image.h"

#include <QColor>
#include <QImage>
#include <QString>

namespace vx {

inline QString toQt(std::string_view utf8) {
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

inline QColor toQt(Color color) {
    return {color.r, color.g, color.b, color.a};
}

inline Color fromQt(const QColor& color) {
    const auto byte = [](int value) { return static_cast<std::uint8_t>(value); };
    return {byte(color.red()), byte(color.green()), byte(color.blue()), byte(color.alpha())};
}

/// A copy that owns its pixels.
inline QImage toQt(const Image& image) {
    const auto* bytes = reinterpret_cast<const uchar*>(image.pixels.data());
    return QImage(bytes, image.width, image.height, image.width * 4, QImage::Format_RGBA8888).copy();
}

} // namespace vx
