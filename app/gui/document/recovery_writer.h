#pragma once

#include "app/gui/document/project_file.h"
#include "app/gui/document/safety_store.h"

#include <QDir>
#include <QTimer>

namespace vx {

/// One window's recovery data. The window holds the lock for as long as it lives.
struct RecoveryFolder {
    QDir folder;

    /// Of running and of crashed windows, newest first.
    static std::vector<RecoveryFolder> all();

    QString project() const { return folder.filePath("project.vxp"); }
    /// The work since, mended, if that failed the check before writing.
    QString rescued() const { return folder.filePath("rescued.vxp"); }
    QString newestWork() const { return QFile::exists(rescued()) ? rescued() : project(); }
    QString thumbnail() const { return folder.filePath("thumbnail.png"); }
    /// JSON with the project's "name", and its "path" if it has a file.
    QString origin() const { return folder.filePath("origin.json"); }
    /// Null when a running window has it.
    std::shared_ptr<Claim> lock() const;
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
    /// What the data holds.
    struct Content {
        /// 0 for no project.
        std::uint64_t revision = 0;
        /// Counts the projects that the window has opened.
        int opening = 0;
        QByteArray origin;

        bool operator==(const Content&) const = default;
    };

    static Result<> store(const RecoveryFolder& own, const Content& before, const Content& after,
                          const Project& project, const Progress& progress);
    Content wanted() const;
    void schedule();
    void write();
    void drawThumbnail();

    EditorSession& session_;
    ProjectFile& file_;
    RecoveryFolder own_;
    std::shared_ptr<Claim> lock_;
    Content written_;
    int opening_ = 0;
    QTimer delay_;
    /// Runs after each thumbnail, so that steady work draws few of them.
    QTimer thumbnailRest_;
    std::uint64_t drawnRevision_ = 0;
    QuietJobs writer_{session_.jobs()};
    QuietJobs painter_{session_.jobs()};
};

} // namespace vx
