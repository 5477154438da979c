#include "app/gui/features/export_feature.h"

#include "app/files/export_files.h"
#include "app/files/level_files.h"
#include "app/files/read_file.h"
#include "app/files/utf8_path.h"
#include "app/gui/bundled/bundled_art.h"
#include "app/gui/dialogs/file_dialogs.h"
#include "app/gui/document/project_file.h"
#include "app/gui/features/export_job.h"
#include "app/gui/frame/main_window.h"
#include "core/exchange/export_scope.h"
#include "views/exchange/block_names_dialog.h"
#include "views/exchange/export_dialog.h"
#include "views/session/qt_convert.h"
#include "views/widgets/parameter_form.h"

#include <QCoreApplication>
#include <QDesktopServices>
#include <QFileDialog>
#include <QStatusBar>
#include <QToolButton>

namespace vx {
namespace {

class ExportActions : public QObject {
    Q_DECLARE_TR_FUNCTIONS(vx::ExportActions)

public:
    ExportActions(MainWindow& window, ProjectFile& file)
        : QObject(&window), window_(window), session_(window.session()), file_(file) {
        const auto hasContent = [this] { return session_.editedKind().has_value(); };
        window.actions().add({.id = "file.export",
                              .text = tr("Export…"),
                              .tip = tr("Write levels for a game: JSON, meshes and thumbnails"),
                              .shortcut = "Ctrl+E",
                              .menu = Menu::File,
                              .section = 4,
                              .enabledWhen = hasContent,
                              .run = [this] { ask(); }});
        window.actions().add({.id = "file.exportAgain",
                              .text = tr("Repeat Export"),
                              .tip = tr("With the choices that the project remembers"),
                              .shortcut = "F6; Ctrl+Shift+E",
                              .menu = Menu::File,
                              .section = 4,
                              .enabledWhen = hasContent,
                              .run = [this] { isRepeatable() ? run() : ask(); }});
        showFolder_->setDefaultAction(
            window.actions().add({.id = "file.showExport",
                                  .text = tr("Show Export Folder"),
                                  .tip = tr("Open the folder of the last export in the file manager"),
                                  .menu = Menu::File,
                                  .section = 4,
                                  .enabledWhen = [this] { return !exported_.isEmpty(); },
                                  .run = [this] { QDesktopServices::openUrl(QUrl::fromLocalFile(exported_)); }}));
        window.statusBar()->addPermanentWidget(showFolder_);
        showFolder_->hide();
        connect(&session_, &EditorSession::changed, showFolder_, &QWidget::hide);
    }

private:
    const ExportChoices& remembered() const { return *session_.document().committed().exportChoices; }
    /// A project from a stranger may name any folder, so one outside its own is shown once before it is written to.
    bool isApproved(const std::string& folder) const {
        return folder == approved_ ||
               (file_.isProject() && liesWithin(realPath(toPath(file_.folder())), realPath(pathFromUtf8(folder))));
    }
    bool isRepeatable() const {
        return !remembered().folder.empty() && isApproved(remembered().folder) &&
               (remembered().only == AssetId::None || session_.project().findAsset(remembered().only) != nullptr);
    }

    void ask() {
        std::vector<ExportDialog::Format> formats;
        for (const ExportFormat& format : exportFormats()) {
            if (format.subject == ExportSubject::Scene && (format.shared & ExportOneBlock) == 0) {
                formats.push_back({toQt(format.id), recordText(format.title), (format.shared & ExportMesh) != 0,
                                   (format.shared & ExportPictureSize) != 0, format.game()});
            }
        }
        ExportChoices start = remembered();
        start.only = exportScopeWith(session_.document().committed(), session_.stage().asset);
        if (start.folder.empty()) {
            // Named after the project, as two in one folder are likely to have levels of the same name.
            start.folder = QDir(file_.folder()).filePath(file_.name() + "-export").toStdString();
            start.formats.emplace_back("glb"); // What most engines take best.
        }
        auto* dialog = new ExportDialog(session_.project(), start, std::move(formats), &window_);
        connect(dialog, &ExportDialog::folderWanted, dialog, [dialog] {
            auto* chooser = new QFileDialog(dialog, tr("Export To"), toQt(dialog->choices().folder));
            chooser->setAttribute(Qt::WA_DeleteOnClose);
            chooser->setFileMode(QFileDialog::Directory);
            connect(chooser, &QFileDialog::fileSelected, dialog, &ExportDialog::setFolder);
            chooser->open();
        });
        connect(dialog, &ExportDialog::blockNamesWanted, dialog, [this, dialog](Game game) {
            std::vector<AssetId> assets{dialog->choices().only};
            if (assets[0] == AssetId::None) {
                assets.clear();
                std::ranges::transform(session_.project().levels.all(), std::back_inserter(assets), &Level::id);
            }
            (new BlockNamesDialog(session_, assets, game, dialog))->open();
        });
        connect(dialog, &QDialog::accepted, this, [this, dialog] {
            const bool saved = !file_.path().isEmpty() && !session_.document().modified();
            session_.edit(tr("Export choices"), [&](Project& project) { project.exportChoices = dialog->choices(); });
            if (saved && session_.document().modified()) { // Nobody expects an export to leave work unsaved.
                file_.saveQuietly();
            }
            approved_ = remembered().folder;
            run();
        });
        dialog->open();
    }

    void run() {
        const ExportChoices& choices = remembered();
        if (isBundled(toQt(choices.folder))) {
            session_.showError(tr("Nothing was exported."),
                               tr("That folder is part of Voxchisel. Choose another one."));
            return;
        }
        const ExportRequest request{choices.only, choices.options, file_.origin(), choices.formats};
        running_.cancel(); // It would write the same files.
        running_ = session_.jobs().runWrite(
            tr("Exporting"), this,
            [request, project = session_.document().committed()](const Progress& progress) {
                return exportLevels(project, pathFromUtf8(project.exportChoices->folder), request, progress);
            },
            [this, folder = toQt(choices.folder)](const Result<ExportReport>& report) { tell(report, folder); });
    }

    void tell(const Result<ExportReport>& report, const QString& folder) {
        QString success = tr("Exported %1 files to %2").arg(report ? report->files.size() : 0).arg(folder);
        if (report && !report->removed.empty()) {
            success += " · " + tr("Old files removed: %1").arg(report->removed.size());
        }
        if (tellOfExport(session_, report, success)) {
            exported_ = folder;
            showFolder_->show();
        }
    }

    MainWindow& window_;
    EditorSession& session_;
    ProjectFile& file_;
    Progress running_;
    std::string approved_;
    QString exported_;
    QToolButton* showFolder_ = new QToolButton;
};

} // namespace

void addExportFeature(MainWindow& window, ProjectFile& file) {
    new ExportActions(window, file);
}

} // namespace vx
