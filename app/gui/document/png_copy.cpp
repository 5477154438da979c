#include "app/gui/document/png_copy.h"

#include "app/files/utf8_path.h"
#include "app/gui/document/save_picture.h"
#include "core/base/limits.h"
#include "core/base/unique_names.h"
#include "core/edit/image_names.h"

#include <QDir>
#include <QFileInfo>
#include <QImageReader>

namespace vx {

Result<std::string> copyAsPng(const QString& file) {
    QImageReader reader(file);
    reader.setAutoTransform(true);
    if (const QSize size = reader.size(); std::max(size.width(), size.height()) > limits::imageSide) {
        return fail("it is more than " + std::to_string(limits::imageSide) + " pixels a side");
    }
    const QImage image = reader.read().convertToFormat(QImage::Format_RGBA8888);
    if (image.isNull()) {
        return fail(reader.errorString().toStdString());
    }
    const QFileInfo source(file);
    const QString name = source.completeBaseName() + ".png";
    const QString copy = firstThatSuits(
        source.dir().filePath(name),
        [&](int number) {
            return source.dir().filePath(QString::fromStdString(numberedImageName(name.toStdString(), number)));
        },
        [&](const QString& path) {
            return !QFileInfo::exists(path) || QImage(path).convertToFormat(QImage::Format_RGBA8888) == image;
        });
    if (!QFileInfo::exists(copy)) {
        VX_TRY(savePicture(image, pathFromUtf8(copy.toStdString())));
    }
    return copy.toStdString();
}

} // namespace vx
