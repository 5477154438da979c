#include "gui/document/safety_store.h"

#include "files/image_files.h"
#include "files/platform/platform.h"
#include "files/read_file.h"
#include "files/utf8_path.h"
#include "import_formats.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace vx {
namespace {

const QDateTime programStart = QDateTime::currentDateTimeUtc();

QDir versionsFolder(const QString& path) {
    return {QDir(safetyFolder("versions")).filePath(keyOfPath(path))};
}

} // namespace

QString safetyFolder(const QString& name) {
    QString folder = QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + '/' + name;
    QDir().mkpath(folder);
    return folder;
}

QString keyOfPath(const QString& path) {
    const std::string real = toUtf8(realPath(pathFromUtf8(path.toStdString())));
    return QCryptographicHash::hash(QByteArray::fromStdString(real), QCryptographicHash::Sha256).toHex().left(24);
}

void removeLeftoversBeside(const QString& path) {
    const QRegularExpression staged(R"(^\.voxchisel-([1-9]\d{0,8})-\d+\.tmp$)");
    const QDir folder(realPath(pathFromUtf8(path.toStdString())).parent_path());
    for (const QFileInfo& file : folder.entryInfoList({".voxchisel-*.tmp"}, QDir::Files | QDir::Hidden)) {
        const int process = staged.match(file.fileName()).captured(1).toInt();
        // On a shared drive the number may be another machine's, so a recent file stays whatever it says.
        if (process != 0 && !platform::mayBeRunning(process) && file.lastModified() < programStart) {
            QFile::remove(file.filePath());
        }
    }
}

void keepEarlierVersion(const QString& path) {
    constexpr int keptVersions = 10;
    const QFileInfo old(path);
    const QDir folder = versionsFolder(path);
    if (!old.isFile() || !folder.mkpath(".")) {
        return;
    }
    const QFileInfoList before = earlierVersionsOf(path);
    if (!before.isEmpty() && before.front().lastModified() == old.lastModified() &&
        before.front().size() == old.size()) {
        return; // The last save failed, and tries must not push the real versions out.
    }
    // Counted, not dated: a file that another program puts there may carry any time.
    const qint64 number = before.isEmpty() ? 1 : before.front().baseName().toLongLong() + 1;
    QFile copy(folder.filePath(QStringLiteral("%1.vxp").arg(number, 9, 10, QChar('0'))));
    if (!QFile::copy(path, copy.fileName())) {
        return;
    }
    if (copy.open(QIODevice::ReadOnly)) {
        copy.setFileTime(old.lastModified(), QFileDevice::FileModificationTime);
    }
    for (const QFileInfo& stale : before.mid(keptVersions - 1)) {
        QFile::remove(stale.filePath());
    }
}

QFileInfoList earlierVersionsOf(const QString& path) {
    return versionsFolder(path).entryInfoList({"*.vxp"}, QDir::Files, QDir::Name | QDir::Reversed);
}

Result<Project> readEarlierVersion(const QString& copy, const QString& path, const Progress& progress) {
    VX_TRY_ASSIGN(const std::string bytes, readFile(pathFromUtf8(copy.toStdString())));
    const ImportSource source{bytes, {}, toUtf8(realPath(pathFromUtf8(path.toStdString())))};
    VX_TRY_ASSIGN(Imported version, findImportFormat(copy.toStdString())->read(source, {}, progress));
    loadImages(version.project);
    return std::move(version.project);
}

} // namespace vx
