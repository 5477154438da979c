#include "app/gui/features/export_feature.h"

#include "app/files/export_files.h"
#include "app/files/level_files.h"
#include "app/files/read_file.h"
#include "app/files/utf8_path.h"
#include "app/gui/bundled/bundled_art.h"
#include "app/gui/dialogs/file_dialogs.h"
#include "app/gui/document/project_file.h"
#include "app/gui/features/export_job.h"
#include "app/gui/main_window.h"
#include "core/edit/asset_links.h"
#include "views/exchange/export_dialog.h"
#include "views/session/qt_convert.h"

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
    explicit ExportActions(MainWindow& window) : QObject(&window), window_(window), session_(window.session()) {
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
        const ProjectFile& file = window_.part<ProjectFile>();
        return folder == approved_ ||
               (!file.path().isEmpty() && liesWithin(realPath(toPath(file.folder())), realPath(pathFromUtf8(folder))));
    }
    bool isRepeatable() const {
        return !remembered().folder.empty() && isApproved(remembered().folder) &&
               (remembered().only == AssetId::None || session_.project().findAsset(remembered().only) != nullptr);
    }

    /// What was exported last, unless that leaves out what the user is looking at.
    AssetId scopeWithEdited() const {
        const Project& project = session_.document().committed();
        const AssetId edited = session_.editedAsset();
        const auto holdsEdited = [&](AssetId asset) {
            return std::ranges::binary_search(dependenciesOf(project, asset), edited);
        };
        const AssetId only = remembered().only;
        if (!hasVoxels(project, edited) ||
            (only != AssetId::None ? holdsEdited(only)
                                   : std::ranges::any_of(project.levels.all(), holdsEdited, &Level::id))) {
            return only;
        }
        return project.levels.find(edited) != nullptr && project.levels.find(only) == nullptr ? AssetId::None : edited;
    }

    void ask() {
        std::vector<ExportDialog::Format> formats;
        for (const ExportFormat& format : exportFormats()) {
            if (format.subject == ExportSubject::Scene) {
                formats.push_back({toQt(format.id), formatTitle(format.title), (format.options & ExportMesh) != 0,
                                   (format.options & ExportPictureSize) != 0});
            }
        }
        ExportChoices start = remembered();
        start.only = scopeWithEdited();
        if (start.folder.empty()) {
            // Named after the project, as two in one folder are likely to have levels of the same name.
            const ProjectFile& file = window_.part<ProjectFile>();
            start.folder = QDir(file.folder()).filePath(file.name() + "-export").toStdString();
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
        connect(dialog, &QDialog::accepted, this, [this, dialog] {
            auto& file = window_.part<ProjectFile>();
            const bool saved = !file.path().isEmpty() && !session_.document().modified();
            session_.edit(tr("Export choices"), [&](Project& project) { project.exportChoices = dialog->choices(); });
            if (saved && session_.document().modified()) { // Nobody expects an export to leave work unsaved.
                file.saveQuietly();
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
        ExportRequest request{
            .asset = choices.only, .origin = window_.part<ProjectFile>().origin(), .formats = choices.formats};
        request.options.bake = choices.bake;
        request.options.mesh.mode = choices.paletteMesh ? MeshMode::Palette : MeshMode::Compact;
        request.options.mesh.watertight = choices.watertight;
        request.options.scale = choices.scale;
        request.options.layout = choices.layout;
        request.options.width = request.options.height = choices.thumbnailSize;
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
    Progress running_;
    std::string approved_;
    QString exported_;
    QToolButton* showFolder_ = new QToolButton;
};

} // namespace

void addExportFeature(MainWindow& window) {
    new ExportActions(window);
}

} // namespace vx
