#pragma once

#include "core/script/script_running.h"
#include "views/session/editor_session.h"

#include <QWidget>

class QLineEdit;
class QPlainTextEdit;

namespace vx {

/// Runs lines of Lua on the asset under edit, each as one undo step, and shows what scripts print.
class ConsolePanel : public QWidget {
    Q_OBJECT

public:
    explicit ConsolePanel(EditorSession& session);

    /// Any thread may call it, also once the panel is gone. The lines show when a job ends.
    ScriptPrinter printer() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Printed {
        std::mutex mutex;
        QStringList lines;
    };

    void runLine();
    void showPrinted();
    void addLine(const QString& line, const QColor& color);

    EditorSession& session_;
    QPlainTextEdit* log_;
    QLineEdit* input_;
    std::shared_ptr<ScriptConsole> console_ = std::make_shared<ScriptConsole>();
    std::shared_ptr<Printed> printed_ = std::make_shared<Printed>();
    QStringList history_;
    /// A place in the history, or its size for a new line.
    qsizetype recalled_ = 0;
    bool running_ = false;
};

} // namespace vx
