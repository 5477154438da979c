#include "gui/features/export_job.h"

#include "files/export_files.h"
#include "gui/document/project_file.h"
#include "gui/main_window.h"
#include "session/qt_convert.h"

namespace vx {

void startExport(MainWindow& window, const QString& path, AssetId asset, const ExportOptions& options) {
    EditorSession& session = window.session();
    const ExportRequest request{asset, options, window.part<ProjectFile>().inputs()};
    session.jobs().runWrite(
        MainWindow::tr("Exporting"), &window,
        [=, project = session.document().committed()](const Progress& progress) {
            return exportFile(project, toPath(path), request, progress);
        },
        [&session, path](const Result<ExportReport>& report) {
            if (report) {
                std::vector<Problem> warnings;
                for (const std::string& warning : report->warnings) {
                    warnings.push_back({MainWindow::tr("Last export: %1").arg(toQt(warning))});
                }
                session.showStatus(MainWindow::tr("Exported %1").arg(path) +
                                   (warnings.empty() ? QString() : " · " + toQt(report->warnings.front())));
                session.setProblems("export", std::move(warnings));
            } else if (!report.error().cancelled) {
                session.showError(MainWindow::tr("Nothing was exported."), toQt(report.error().message()));
            }
        });
}

} // namespace vx
