#include "app/gui/document/safety_store.h"

#include "app/files/data_folder.h"
#include "app/files/image_files.h"
#include "app/files/read_file.h"
#include "app/files/save_model.h"
#include "app/files/utf8_path.h"
#include "importers/import_formats.h"

#include <QDateTime>
#include <QDir>
#include <QRegularExpression>

namespace vx {
namespace {

const QDateTime programStart = QDateTime::currentDateTimeUtc();

} // namespace

QString safetyFolder(const QString& name) {
    const std::filesystem::path data = dataFolder(name.toStdString());
    QString folder = data.empty() ? QDir::home().filePath(".voxchisel/" + name) : QString::fromStdString(toUtf8(data));
    QDir().mkpath(folder);
    return folder;
}

Claim::Claim(const QString& lockFile) : lock_(platform::Lock::take(pathFromUtf8(lockFile.toStdString()))) {}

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

Result<Project> readEarlierVersion(const std::filesystem::path& copy, const QString& path, const Progress& progress) {
    VX_TRY_ASSIGN(const std::string bytes, readFile(copy));
    const std::filesystem::path file = pathFromUtf8(path.toStdString());
    const ImportSource source{bytes, toUtf8(file.stem()), toUtf8(realPath(file))};
    VX_TRY_ASSIGN(Imported version,
                  findImportFormat(source.path, isSavableModel(file) ? "" : "vxp")->read(source, {}, progress));
    loadImages(version.project);
    return std::move(version.project);
}

} // namespace vx
