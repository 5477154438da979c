#pragma once

#include "app/gui/document/project_file.h"
#include "app/gui/document/safety_store.h"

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
    /// Held while this is the first window to have the file.
    std::optional<Claim> claim_;
    QString claimed_;
    /// The file for which the user has accepted that another window has it too.
    QString knowinglyShared_;
    bool approved_ = false;
};

} // namespace vx
