#pragma once

#include "app/gui/document/file_watch.h"
#include "app/gui/document/project_file.h"

class QMessageBox;

namespace vx {

/// Offers to reload the project as soon as another program, such as git, has changed its file.
class ReloadOffer : public QObject {
    Q_OBJECT

public:
    /// It becomes a child of the window.
    ReloadOffer(EditorSession& session, ProjectFile& file, QWidget& window);

private:
    void followFile();
    void look();
    void hear(const ProjectFile::Version& now);
    void ask(bool hadChanges);

    EditorSession& session_;
    ProjectFile& file_;
    QWidget& window_;
    FileWatch watch_;
    /// The last state of the file that the user has been told of.
    std::optional<ProjectFile::Version> told_;
    QPointer<QMessageBox> question_;
    QuietJobs reader_{session_.jobs()};
};

} // namespace vx
