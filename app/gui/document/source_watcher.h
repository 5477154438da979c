#pragma once

#include "files/model_files.h"
#include "session/editor_session.h"

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QTimer>

namespace vx {

/// Reimports objects when their files change on the disk. A file that changed before the project was opened, or that
/// cannot be read, is listed as a problem instead.
class SourceWatcher : public QObject {
    Q_OBJECT

public:
    SourceWatcher(EditorSession& session, QObject* parent);

    bool hasSources() const { return !sources_.empty(); }
    /// Every file that differs from its objects, whenever it changed.
    void reimportChanged();

private:
    struct Source {
        /// Its size and time when it was last read. Absent until then.
        std::optional<std::pair<qint64, QDateTime>> stamp;
        Result<std::string> digest;
        /// Why the last reimport failed.
        QString failure;
    };

    void followProject();
    void lookAtFiles();
    void read(const std::string& path, bool mayReimport);
    void reimport(const OpenedModel& model);
    void listProblems();

    EditorSession& session_;
    std::map<std::string, Source> sources_;
    QFileSystemWatcher watcher_;
    /// Lets the other program finish saving.
    QTimer settling_;
};

} // namespace vx
