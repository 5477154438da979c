#include "level/background_edit.h"

#include "session/qt_convert.h"

namespace vx {

void editInBackground(EditorSession& session, const QString& name, const SlowEdit& edit) {
    auto* receiver = new QObject(&session);
    QObject::connect(&session, &EditorSession::opened, receiver, [receiver] { delete receiver; });
    const auto finish = [=, &session, revision = session.document().revision()](const Result<EditReport>& report) {
        delete receiver;
        if (!report) {
            if (!report.error().cancelled) {
                session.showError(EditorSession::tr("%1 did not work.").arg(name), toQt(report.error().message()));
            }
        } else if (session.document().revision() != revision) {
            editInBackground(session, name, edit);
        } else {
            Project project = report->project;
            // Images may have been reloaded meanwhile. Those that the edit brings along are read again.
            project.images = session.project().images;
            session.commit(name, std::move(project));
            QStringList lines{report->status};
            for (const std::string& warning : report->warnings) {
                lines << EditorSession::tr("Note: %1.").arg(toQt(warning));
            }
            session.showStatus(lines.join(' ').trimmed());
        }
    };
    session.jobs().run(
        name, receiver,
        [edit, project = session.document().committed()](const Progress& progress) { return edit(project, progress); },
        finish);
}

} // namespace vx
