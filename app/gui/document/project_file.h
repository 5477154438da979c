#pragma once

#include "files/open_file.h"
#include "gui/document/bundled_art.h"
#include "session/editor_session.h"

namespace vx {

inline std::filesystem::path toPath(const QString& path) {
    return {path.toStdU16String()};
}

/// Ties the session to a file on the disk. Opening and saving run as jobs, and no change is dropped without asking.
class ProjectFile : public QObject {
    Q_OBJECT

public:
    /// Keeps the window's title, and asks before the window closes.
    ProjectFile(EditorSession& session, QWidget* window);

    /// Where Save writes. Empty for an untitled project, which a model file also is until it is saved.
    const QString& path() const { return path_; }
    /// For the title and for the names that dialogs propose.
    const QString& name() const { return name_; }
    /// Where dialogs start.
    QString folder() const;
    /// The files that the project was read from, which an export must not overwrite.
    const std::vector<std::filesystem::path>& inputs() const { return inputs_; }

    /// `then` runs once the empty project is open, and not at all if the user keeps the old one.
    void startNew(const std::function<void()>& then = {});
    void askToOpen();
    void open(const QString& path);
    /// Opens a project as an untitled one, so that its file is never overwritten.
    void openTemplate(const QString& path);
    /// Opens what was read from `path`, or else an empty project, and applies `work` to it as one undo step.
    /// It asks nothing, so the document must have no changes.
    void resume(std::optional<OpenedFile> file, const QString& path, const QString& name, Project work);
    /// `then` runs once the project is safely on the disk, and not at all if it is not.
    void save(const std::function<void()>& then = {});
    void saveAs(const std::function<void()>& then = {});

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
    void read(const QString& path, bool asTemplate, const ImportOptions& options = {});
    void adopt(OpenedFile file, const QString& path, bool asTemplate);
    void write(const QString& path, const std::function<void()>& then);
    void followCopies(const ImageCopies& copies);
    /// Runs `proceed` once there is nothing to lose, or the user agrees to lose it.
    void settleChanges(const std::function<void()>& proceed);
    void showTitle();

    EditorSession& session_;
    QWidget* window_;
    QString path_;
    QString name_;
    QString folder_;
    std::vector<std::filesystem::path> inputs_;
    ImageCopies imageCopies_;
    Progress opening_;
    bool saving_ = false;
    /// What was asked for while a save ran.
    std::function<void()> afterSave_;
    bool mayClose_ = false;
};

} // namespace vx
