#pragma once

#include "assets/quiet_worker.h"
#include "gui/project_file.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QLockFile>
#include <QTimer>

namespace vx {

/// One window's recovery data. The window holds the lock for as long as it lives.
struct RecoveryFolder {
    QDir folder;

    /// Of running and of crashed windows, newest first.
    static std::vector<RecoveryFolder> all();

    QString project() const { return folder.filePath("project.vxp"); }
    QString thumbnail() const { return folder.filePath("thumbnail.png"); }
    /// JSON with the project's "name", and its "path" if it has a file.
    QString origin() const { return folder.filePath("origin.json"); }
    /// Null when a running window has it.
    std::shared_ptr<QLockFile> lock() const;
};

/// Writes the unsaved project soon after each edit, in the background. The data goes once there is nothing to lose.
class RecoveryWriter : public QObject {
    Q_OBJECT

public:
    RecoveryWriter(EditorSession& session, ProjectFile& file, QObject* parent);
    ~RecoveryWriter() override;

signals:
    /// All that the document holds is on the disk, in its own file or here.
    void caughtUp();

private:
    /// The revision that the data should hold, or 0 for none.
    std::uint64_t wanted() const;
    void schedule();
    void write();
    void drawThumbnail();

    EditorSession& session_;
    ProjectFile& file_;
    RecoveryFolder own_;
    std::shared_ptr<QLockFile> lock_;
    std::uint64_t written_ = 0;
    QTimer delay_;
    QDeadlineTimer thumbnailExpiry_;
    std::optional<QuietWorker> writer_{std::in_place};
    std::optional<QuietWorker> painter_{std::in_place};
};

} // namespace vx
