#pragma once

#include "app/gui/document/recovery_writer.h"

namespace vx {

/// Once the window has started, offers the work that crashed windows left behind.
class RecoveryOffer : public QObject {
    Q_OBJECT

public:
    /// It becomes a child of the window.
    RecoveryOffer(EditorSession& session, ProjectFile& file, RecoveryWriter& writer, QWidget& window);

private:
    void offerNext();
    void ask();
    void recover(const QString& path, const QString& name);
    void discardOffered();

    EditorSession& session_;
    ProjectFile& file_;
    QWidget& window_;
    std::vector<RecoveryFolder> waiting_;
    /// Its lock keeps another starting window from offering it too.
    std::optional<RecoveryFolder> offered_;
    std::shared_ptr<Claim> lock_;
    bool applied_ = false;
};

} // namespace vx
