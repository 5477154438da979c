#include "views/assets/image_source.h"

#include "core/base/image.h"

#include <QFileInfo>
#include <QImageReader>
#include <QMimeData>
#include <QUrl>

namespace vx {

QStringList ImageSource::suffixes() {
    QStringList all;
    for (const std::string_view extension : imageExtensions) {
        all << QString::fromLatin1(extension);
    }
    for (const QByteArray& format : QImageReader::supportedImageFormats()) {
        all << QString::fromLatin1(format);
    }
    all << "hdr";
    all.removeDuplicates();
    return all;
}

QStringList ImageSource::draggedImages(const QMimeData* data) {
    const QStringList known = suffixes();
    QStringList files;
    for (const QUrl& url : data->urls()) {
        if (url.isLocalFile() && known.contains(QFileInfo(url.toLocalFile()).suffix(), Qt::CaseInsensitive)) {
            files << url.toLocalFile();
        }
    }
    return files;
}

QString ImageSource::fileNameOf(const std::string& path) {
    return QString::fromStdString(path).section('/', -1);
}

QString ImageSource::problemText(const std::string& path, const std::string& cause) {
    return tr("%1: %2").arg(fileNameOf(path), QString::fromStdString(cause));
}

} // namespace vx
