#include "app/gui/document/recent_files.h"

#include "app/files/data_folder.h"
#include "app/gui/bundled/bundled_files.h"
#include "app/gui/document/safety_store.h"
#include "app/gui/document/save_picture.h"
#include "core/raster/renderer.h"
#include "views/session/qt_convert.h"
#include "views/welcome/project_shelf.h"

#include <QDir>
#include <QSettings>

namespace vx {
namespace {

constexpr auto recentFilesSetting = "files/recent";
/// More than are shown, as some will be on a drive that is not there.
constexpr int mostRecentFiles = 20;

QString pictureFileOf(const QString& path) {
    return safetyFolder("recent") + '/' + toQt(keyOfPath(toPath(path))) + ".png";
}

} // namespace

RecentFiles::RecentFiles(EditorSession& session, const ProjectFile& file, QObject* parent)
    : QObject(parent), session_(session) {
    connect(&file, &ProjectFile::written, this, [this, &file] { note(file.path()); });
    connect(&session, &EditorSession::opened, this, [this, &file] {
        const std::vector<std::filesystem::path> inputs = file.origin().inputs;
        const QString path = inputs.empty() ? QString() : QString::fromStdU16String(inputs[0].u16string());
        if (!path.isEmpty() && path != starterProject()) {
            note(path);
        }
    });
}

RecentFiles::~RecentFiles() {
    // Saving and then quitting is the usual way to leave, so that picture gets a moment.
    painter_.stop(std::chrono::seconds(1));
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
    const auto draw = [target = pictureFileOf(whole), project = session_.document().committed(),
                       level = session_.level(), edited = session_.stage().asset](const Progress& progress) {
        QImage picture = drawPicture(project, level != AssetId::None ? level : edited, progress);
        picture = picture.isNull() ? drawPicture(project, edited, progress) : picture;
        return picture.isNull() ? Result<>() : savePicture(picture, toPath(target));
    };
    painter_.run(draw, [](const Result<>& /*drawn*/) {});
}

} // namespace vx
