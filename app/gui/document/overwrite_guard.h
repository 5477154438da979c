#pragma once

#include "gui/document/project_file.h"

#include <QDateTime>
#include <QLockFile>

namespace vx {

/// Asks before a save replaces what another program wrote, or a file that another window has open.
class OverwriteGuard : public QObject {
    Q_OBJECT

public:
    /// It becomes a child of the window.
    OverwriteGuard(EditorSession& session, ProjectFile& file, QWidget& window);

private:
    void noteFile();
    bool allows(const QString& path, const std::function<void()>& retry);

    EditorSession& session_;
    ProjectFile& file_;
    QWidget& window_;
    /// When the project's file was written and its size, as this window last saw it.
    std::pair<QDateTime, qint64> stamp_;
    /// Held while this is the first window to have the file.
    std::unique_ptr<QLockFile> claim_;
    QString claimed_;
    /// The file for which the user has accepted that another window has it too.
    QString knowinglyShared_;
    bool approved_ = false;
};

} // namespace vx
