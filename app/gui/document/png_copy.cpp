#include "app/gui/document/png_copy.h"

#include "app/files/utf8_path.h"
#include "app/gui/document/save_picture.h"
#include "core/base/limits.h"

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
    QString copy = source.dir().filePath(source.completeBaseName() + ".png");
    for (int number = 2; QFileInfo::exists(copy); ++number) {
        if (QImage(copy).convertToFormat(QImage::Format_RGBA8888) == image) {
            return copy.toStdString();
        }
        // The number goes first, because the last words of a name say which face and map it is for.
        copy = source.dir().filePath(QString::number(number) + '_' + source.completeBaseName() + ".png");
    }
    VX_TRY(savePicture(image, pathFromUtf8(copy.toStdString())));
    return copy.toStdString();
}

} // namespace vx
