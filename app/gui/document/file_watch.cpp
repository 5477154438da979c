#include "app/gui/document/file_watch.h"

#include "views/session/qt_convert.h"

#include <QFileInfo>
#include <QGuiApplication>

namespace vx {

FileWatch::FileWatch() {
    settling_.setSingleShot(true);
    settling_.setInterval(200);
    connect(&settling_, &QTimer::timeout, this, [this] {
        arm(); // A file that was replaced has lost its watch.
        emit mayHaveChanged();
    });
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, &FileWatch::lookSoon);
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, &FileWatch::lookSoon);
    // Network drives report no changes, so coming back from another program also looks.
    connect(qApp, &QGuiApplication::applicationStateChanged, this, &FileWatch::lookSoon);
}

void FileWatch::watch(std::set<std::string> paths) {
    if (paths != paths_) {
        paths_ = std::move(paths);
        arm();
    }
}

void FileWatch::arm() {
    // Each watch costs Qt a search through all the others. Past this many, coming back to the window finds the change.
    constexpr qsizetype mostWatches = 2000;
    QSet<QString> wanted;
    for (auto path = paths_.begin(); path != paths_.end() && wanted.size() < mostWatches; ++path) {
        // The folder tells of a file that is replaced or comes back, and the one above it of a folder that is renamed.
        QString place = toQt(*path);
        for (int folders = 0; folders < 2 && place != QFileInfo(place).path(); place = QFileInfo(place).path()) {
            if (const QFileInfo found(place); found.exists()) {
                wanted << place;
                folders += found.isDir() ? 1 : 0;
            }
        }
    }
    QStringList unwanted = watcher_.files() + watcher_.directories();
    unwanted.removeIf([&](const QString& place) { return wanted.remove(place); });
    if (!unwanted.isEmpty()) {
        watcher_.removePaths(unwanted);
    }
    if (!wanted.isEmpty()) {
        watcher_.addPaths(wanted.values());
    }
}

} // namespace vx
