#include "gui/document/recent_files.h"

#include "gui/bundled_files.h"
#include "gui/document/safety_store.h"
#include "raster/renderer.h"
#include "session/qt_convert.h"
#include "welcome/project_shelf.h"

#include <QDir>
#include <QSaveFile>
#include <QSettings>

namespace vx {
namespace {

constexpr auto recentFilesSetting = "files/recent";
/// More than are shown, as some will be on a drive that is not there.
constexpr int mostRecentFiles = 20;

QString pictureFileOf(const QString& path) {
    return safetyFolder("recent") + '/' + keyOfPath(path) + ".png";
}

} // namespace

RecentFiles::RecentFiles(EditorSession& session, const ProjectFile& file, QObject* parent)
    : QObject(parent), session_(session) {
    painter_.setMaxThreadCount(1);
    connect(&file, &ProjectFile::written, this, [this, &file] { note(file.path()); });
    connect(&session, &EditorSession::opened, this, [this, &file] {
        const QString path =
            file.inputs().empty() ? QString() : QString::fromStdU16String(file.inputs()[0].u16string());
        if (!path.isEmpty() && path != starterProject()) {
            note(path);
        }
    });
}

RecentFiles::~RecentFiles() {
    // Saving and then quitting is the usual way to leave, so that picture gets a moment.
    if (!painter_.waitForDone(1000)) {
        drawing_.cancel();
        painter_.waitForDone();
    }
}

QStringList RecentFiles::paths() {
    QStringList found = QSettings().value(recentFilesSetting).toStringList();
    found.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    return found;
}

QImage RecentFiles::pictureOf(const QString& path) {
    return QImage(pictureFileOf(path));
}

QImage RecentFiles::drawPicture(const Project& project, AssetId asset, const Progress& progress) {
    const QSize size = 2 * ProjectShelf::pictureSize;
    const Result<Image> image =
        renderThumbnail(project, sceneOf(project, asset), size.width(), size.height(), progress);
    return image ? toQt(*image) : QImage();
}

void RecentFiles::note(const QString& path) {
    const QString whole = QDir::cleanPath(QFileInfo(path).absoluteFilePath());
    QStringList all = QSettings().value(recentFilesSetting).toStringList();
    all.removeAll(whole);
    all.prepend(whole);
    while (all.size() > mostRecentFiles) {
        QFile::remove(pictureFileOf(all.takeLast()));
    }
    QSettings().setValue(recentFilesSetting, all);
    painter_.start([target = pictureFileOf(whole), project = session_.document().committed(), level = session_.level(),
                    edited = session_.editedAsset(), progress = drawing_] {
        QImage picture = drawPicture(project, level != AssetId::None ? level : edited, progress);
        picture = picture.isNull() ? drawPicture(project, edited, progress) : picture;
        if (QSaveFile next(target); next.open(QIODevice::WriteOnly) && picture.save(&next, "PNG")) {
            next.commit();
        }
    });
}

} // namespace vx
