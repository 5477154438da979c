#include "gui/document/source_watcher.h"

#include "files/utf8_path.h"
#include "level/background_edit.h"
#include "session/qt_convert.h"

#include <QFileInfo>

namespace vx {

SourceWatcher::SourceWatcher(EditorSession& session, QObject* parent) : QObject(parent), session_(session) {
    settling_.setSingleShot(true);
    settling_.setInterval(250);
    connect(&settling_, &QTimer::timeout, this, &SourceWatcher::lookAtFiles);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &settling_, qOverload<>(&QTimer::start));
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, &settling_, qOverload<>(&QTimer::start));
    connect(&session, &EditorSession::changed, this, [this](const ChangeSet& changes) {
        if (changes.touches(AssetKind::Object)) {
            followProject();
        }
    });
    connect(&session, &EditorSession::opened, this, &SourceWatcher::followProject);
}

void SourceWatcher::followProject() {
    const std::vector<std::string> paths = sourcePaths(session_.document().committed());
    if (!std::ranges::equal(paths, std::views::keys(sources_))) {
        std::erase_if(sources_, [&](const auto& source) { return !std::ranges::binary_search(paths, source.first); });
        for (const std::string& path : paths) {
            sources_[path];
        }
        if (const QStringList watched = watcher_.files() + watcher_.directories(); !watched.isEmpty()) {
            watcher_.removePaths(watched);
        }
        lookAtFiles();
    }
    listProblems();
}

void SourceWatcher::lookAtFiles() {
    for (auto& [path, source] : sources_) {
        // The folder tells of a file that is replaced, which the file's own watch cannot.
        const QFileInfo file(toQt(path));
        for (const QString& place : {file.filePath(), file.path()}) {
            if (QFileInfo::exists(place)) {
                watcher_.addPath(place);
            }
        }
        const auto before = std::exchange(source.stamp, std::pair(file.size(), file.lastModified()));
        if (before != source.stamp) {
            read(path, before.has_value());
        }
    }
}

void SourceWatcher::reimportChanged() {
    session_.showStatus(tr("Source files checked: %1.").arg(sources_.size()));
    for (const auto& [path, source] : sources_) {
        read(path, true);
    }
}

void SourceWatcher::read(const std::string& path, bool mayReimport) {
    using Reading = std::pair<Result<std::string>, std::optional<Result<OpenedModel>>>;
    const auto work = [path, mayReimport,
                       project = session_.document().committed()](const Progress& progress) -> Result<Reading> {
        Reading reading{digestOfFile(pathFromUtf8(path)), std::nullopt};
        if (mayReimport && reading.first && isStale(project, path, *reading.first)) {
            reading.second = openModel(pathFromUtf8(path), {}, progress);
        }
        return reading;
    };
    session_.jobs().run(tr("Reading %1").arg(QFileInfo(toQt(path)).fileName()), this, work,
                        [this, path, stamp = sources_[path].stamp](Result<Reading> reading) {
                            const auto source = sources_.find(path);
                            if (!reading || source == sources_.end() || source->second.stamp != stamp) {
                                return;
                            }
                            auto& [digest, model] = *reading;
                            source->second.digest = digest;
                            source->second.failure = model && !*model && !model->error().cancelled
                                                         ? toQt(model->error().message())
                                                         : QString();
                            if (model && *model) {
                                (*model)->file.path = path; // As the objects have it, links and all.
                                reimport(**model);
                            } else {
                                listProblems();
                            }
                        });
}

void SourceWatcher::reimport(const OpenedModel& model) {
    const QString name = QFileInfo(toQt(model.file.path)).fileName();
    editInBackground(session_, tr("Reimport %1").arg(name),
                     [model, name](const Project& project, const Progress& progress) -> Result<EditReport> {
                         VX_TRY_ASSIGN(const ModelImport result, reimportModel(project, model.file, progress));
                         return EditReport{
                             result.project,
                             tr("%1 changed, and was reimported. Undo brings the old version back.").arg(name),
                             result.warnings};
                     });
}

void SourceWatcher::listProblems() {
    std::vector<Problem> problems;
    for (const auto& [path, source] : sources_) {
        if (!source.digest || !source.failure.isEmpty()) {
            problems.push_back({tr("A source file cannot be reimported: %1")
                                    .arg(source.digest ? source.failure : toQt(source.digest.error().message()))});
        } else if (!source.digest->empty() && isStale(session_.document().committed(), path, *source.digest)) {
            problems.push_back(
                {tr("%1 has changed since it was imported. File > Reimport Changed Models updates its objects.")
                     .arg(toQt(path))});
        }
    }
    session_.setProblems("sources", std::move(problems));
}

} // namespace vx
