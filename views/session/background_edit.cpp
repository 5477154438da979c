#include "views/session/background_edit.h"

#include "views/session/qt_convert.h"

namespace vx {

void editInBackground(EditorSession& session, const QString& name, const SlowEdit& edit,
                      const std::function<void()>& then) {
    auto* receiver = new QObject(&session);
    QObject::connect(&session, &EditorSession::opened, receiver, [receiver] { delete receiver; });
    const auto transaction = std::make_shared<Transaction>(session.begin());
    const auto finish = [=, &session](const Result<Edited>& report) {
        delete receiver;
        if (!report && report.error().cancelled) {
            return;
        }
        if (transaction->stale()) { // A failure may be out of date too.
            editInBackground(session, name, edit, then);
        } else if (!report) {
            session.showError(EditorSession::tr("%1 did not work.").arg(name), toQt(report.error().message()));
        } else if (session.commit(*transaction, name, report->project)) {
            QStringList lines{report->summary.empty() ? QString() : toQt(report->summary) + '.'};
            for (const std::string& warning : report->warnings) {
                lines << EditorSession::tr("Note: %1.").arg(toQt(warning));
            }
            session.showStatus(lines.join(' ').trimmed());
            if (then) {
                then();
            }
        }
    };
    session.jobs().run(
        name, receiver,
        [edit, project = transaction->base()](const Progress& progress) { return edit(project, progress); }, finish);
}

} // namespace vx
