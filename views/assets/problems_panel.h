#pragma once

#include "core/edit/problems.h"
#include "views/session/editor_session.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QListWidget;
class QPushButton;

namespace vx {

/// Lists the session's problems, and keeps those of the project itself up to date. Each leads to its asset.
class ProblemsPanel : public QWidget {
    Q_OBJECT

public:
    explicit ProblemsPanel(EditorSession& session, QWidget* parent = nullptr);

signals:
    void relinkRequested(const std::string& path);
    void inspectorWanted();

private:
    QString textOf(const ProjectProblem& problem) const;
    void findProjectProblems();
    void refresh();
    /// Null unless the current row is one of the project's own.
    const ProjectProblem* currentProblem() const;
    void offerFix();
    void fix();

    EditorSession& session_;
    std::vector<ProjectProblem> found_;
    QTimer pause_;
    QLabel* none_;
    QListWidget* list_;
    QPushButton* fix_;
};

} // namespace vx
