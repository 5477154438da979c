#pragma once

#include "app/files/save_png.h"

#include <QImage>

namespace vx {

/// savePng() for a picture of Qt's.
inline Result<> savePicture(const QImage& picture, const std::filesystem::path& path, ProtectedFiles&& inputs = {}) {
    const QImage bytes = picture.convertToFormat(QImage::Format_RGBA8888);
    Image image(bytes.width(), bytes.height());
    for (int y = 0; y < image.height; ++y) {
        std::copy_n(reinterpret_cast<const Color*>(bytes.constScanLine(y)), image.width, &image.at(0, y));
    }
    return savePng(image, path, std::move(inputs));
}

} // namespace vx
