#pragma once

#include "app/files/export_files.h"
#include "app/files/file_stamp.h"
#include "app/files/open_file.h"
#include "app/gui/bundled/bundled_art.h"
#include "views/session/editor_session.h"

namespace vx {

inline std::filesystem::path toPath(const QString& path) {
    return {path.toStdU16String()};
}

/// Ties the session to a file on the disk. Opening and saving run as jobs, and no change is dropped without asking.
class ProjectFile : public QObject {
    Q_OBJECT

public:
    /// What a file was when it was read or written.
    struct Version {
        FileStamp stamp;
        std::optional<std::string> hash;

        static Version of(const QString& path);
    };
    struct Reading {
        OpenedFile file;
        Version version;
    };
    /// Any thread may call it.
    static Result<Reading> readFile(const QString& path, const ImportOptions& options, const Progress& progress);

    /// Keeps the window's title, and asks before the window closes.
    ProjectFile(EditorSession& session, QWidget* window);

    /// Where Save writes. Empty for an untitled project, which a model is too, unless it is a .vox or a .qb.
    const QString& path() const { return path_; }
    /// For the title and for the names that dialogs propose.
    const QString& name() const { return name_; }
    /// Whether that file is a .vxp.
    bool isProject() const;
    /// Where dialogs start.
    QString folder() const;
    const ExportOrigin& origin() const { return origin_; }
    /// The project's file as this window last read or wrote it.
    const Version& version() const { return version_; }
    /// Takes note that the file was written again with the same bytes.
    void setStamp(const FileStamp& stamp) { version_.stamp = stamp; }
    bool isSaving() const { return saving_; }

    /// It starts with a palette and one empty level or object.
    /// `then` runs once the empty project is open, and not at all if the user keeps the old one.
    void startNew(AssetKind first = AssetKind::Level, const std::function<void()>& then = {});
    void askToOpen();
    void open(const QString& path);
    /// Opens a project as an untitled one, so that its file is never overwritten.
    void openTemplate(const QString& path);
    /// Opens what was read from `path`, or else an empty project, and applies `work` to it as one undo step.
    /// It asks nothing, so the document must have no changes.
    void resume(std::optional<Reading> file, const QString& path, const QString& name, Project work);
    /// `then` runs once the project is safely on the disk, and not at all if it is not.
    void save(const std::function<void()>& then = {});
    void saveAs(const std::function<void()>& then = {});
    /// For a save that the user did not ask for: it says nothing unless it fails.
    void saveQuietly();
    /// Makes what the file holds now an undo step.
    void reload();

    /// The project's own copy of a bundled image, once a save has made one. Otherwise the path itself.
    std::string ownCopyOf(const std::string& image) const;

    /// Asked before each save. To wait for the user, it returns false and calls `retry` later.
    std::function<bool(const QString& path, const std::function<void()>& retry)> mayWrite;

signals:
    /// A save has reached the disk.
    void written();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct SaveRequest {
        /// Empty for the project's own file, wherever that is by the time that its turn comes.
        QString path;
        std::function<void()> then;
        bool quiet = false;
    };
    struct Saved;

    static Result<Saved> saveInBackground(Project project, const QString& path, const FileStamp& seen, bool isKnown,
                                          const Progress& progress);
    void read(const QString& path, bool asTemplate, const ImportOptions& options = {});
    void adopt(Reading reading, const QString& path, bool asTemplate);
    void write(const SaveRequest& request);
    void offerProject(const std::vector<std::string>& losses, const std::function<void()>& then);
    void noteSaved(const Saved& saved, const QString& path, std::uint64_t revision, bool quiet);
    /// Runs `proceed` once there is nothing to lose, or the user agrees to lose it.
    void settleChanges(const std::function<void()>& proceed);
    void showTitle();

    EditorSession& session_;
    QWidget* window_;
    QString path_;
    QString name_;
    QString folder_;
    ExportOrigin origin_;
    Version version_;
    ImageCopies imageCopies_;
    Progress opening_;
    Progress reloading_;
    bool saving_ = false;
    /// What was asked for while a save ran.
    std::vector<SaveRequest> waitingSaves_;
    std::function<void()> afterSaves_;
    bool mayClose_ = false;
};

} // namespace vx
