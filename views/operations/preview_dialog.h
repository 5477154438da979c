#pragma once

#include "core/base/result.h"
#include "views/session/background_edit.h"
#include "views/session/editor_session.h"

#include <QDialog>
#include <QTimer>

class QLabel;
class QPushButton;

namespace vx {

class Banner;
class Viewport;

/// A dialog that shows in 3D what its choices would make of the project, and commits that as one step.
class PreviewDialog : public QDialog {
    Q_OBJECT

public:
    using Work = SlowEdit;

    ~PreviewDialog() override;

    /// Waits for the outcome if it is still being made.
    void accept() override;
    /// Null while it is being made, and after a failure.
    const Edited* outcome() const { return outcome_ ? &*outcome_ : nullptr; }

protected:
    PreviewDialog(EditorSession& session, const QString& title, const QString& verb, QString step, QWidget* parent);

    EditorSession& session() const { return session_; }
    /// Puts the choices beside the preview, and starts the first one.
    void setControls(QWidget* controls, int width);
    /// Call it when a choice changes.
    void refresh();
    /// What the choices stand for now. It runs on another thread.
    virtual Work work() const = 0;

    void keyPressEvent(QKeyEvent* event) override;

private:
    void start();
    void take(Result<Edited> result);

    EditorSession& session_;
    QString step_;
    Viewport* preview_;
    Banner* notice_;
    QLabel* summary_;
    QPushButton* confirm_;
    QTimer delay_;
    Progress running_;
    /// Counts the changes, so that an outcome that comes late is known.
    int version_ = 0;
    std::optional<Transaction> transaction_;
    std::optional<Edited> outcome_;
    std::optional<Box> framed_;
    bool accepting_ = false;
};

} // namespace vx
