#include "app/gui/features/export_job.h"

#include "app/files/export_files.h"
#include "app/gui/document/project_file.h"
#include "app/gui/frame/main_window.h"
#include "views/session/qt_convert.h"

#include <QDir>

namespace vx {

void startExport(MainWindow& window, const ProjectFile& file, const QString& path, AssetId asset,
                 const ExportOptions& options) {
    EditorSession& session = window.session();
    const ExportRequest request{asset, options, file.origin()};
    session.jobs().runWrite(
        MainWindow::tr("Exporting"), &window,
        [=, project = session.document().committed()](const Progress& progress) {
            return exportFile(project, toPath(path), request, progress);
        },
        [&session, path](const Result<ExportReport>& report) {
            tellOfExport(session, report, MainWindow::tr("Exported %1").arg(QDir::toNativeSeparators(path)));
        });
}

bool tellOfExport(EditorSession& session, const Result<ExportReport>& report, const QString& success) {
    if (!report) {
        if (report.error().cancelled) {
            session.showStatus(MainWindow::tr("Nothing was exported."));
        } else {
            session.showError(MainWindow::tr("Nothing was exported."), toQt(report.error().message()));
        }
        return false;
    }
    QStringList lines;
    std::vector<Problem> problems;
    for (const std::string& warning : report->warnings) {
        lines << toQt(warning);
        problems.push_back({MainWindow::tr("Last export: %1").arg(lines.back())});
    }
    session.setProblems("export", std::move(problems));
    if (report->files.empty()) {
        session.showStatus(MainWindow::tr("Nothing was exported."));
        session.showError(MainWindow::tr("Nothing was exported."), lines.mid(0, 10).join('\n'));
        return false;
    }
    session.showStatus(success + (lines.isEmpty() ? QString() : " · " + lines.front()));
    return true;
}

ExportOptions withOpenClip(const EditorSession& session, ExportOptions options) {
    const Playhead& at = session.stage().playhead;
    if (session.stage().animating && (options.format == "sprites" || options.format == "gif") &&
        session.project().findGridAsset(at.asset)->findAnimation(at.animation) != nullptr) {
        options.animation = at.animation;
    }
    return options;
}

} // namespace vx
