#include "app/gui/features/import_feature.h"

#include "app/files/model_files.h"
#include "app/gui/dialogs/file_dialogs.h"
#include "app/gui/dialogs/format_options.h"
#include "app/gui/document/project_file.h"
#include "app/gui/document/source_watcher.h"
#include "app/gui/frame/main_window.h"
#include "core/exchange/color_mapping.h"
#include "core/placement/placing.h"
#include "views/exchange/import_dialog.h"
#include "views/level/instance_selection.h"
#include "views/session/background_edit.h"
#include "views/session/qt_convert.h"
#include "views/viewport/viewport.h"

#include <QCoreApplication>
#include <QDropEvent>
#include <QFileDialog>
#include <QMimeData>

namespace vx {
namespace {

class ImportActions : public QObject {
    Q_DECLARE_TR_FUNCTIONS(vx::ImportActions)

public:
    ImportActions(MainWindow& window, ProjectFile& file, Viewport& viewport, InstanceSelection& selection)
        : QObject(&window), window_(window), session_(window.session()), file_(file), viewport_(viewport),
          selection_(selection) {
        auto* watcher = new SourceWatcher(session_, window);
        window.actions().add(
            {.id = "file.import",
             .text = tr("Import…"),
             .tip = tr("Add models, or the assets of another project, to this one; or drop them on the window"),
             .icon = "file-import",
             .shortcut = "Ctrl+I",
             .menu = Menu::File,
             .section = 3,
             .run = [this] {
                 askForFilesToOpen(&window_, tr("Import"), folder(),
                                   [this](const QStringList& paths) { import(paths); });
             }});
        window.actions().add({.id = "file.reimport",
                              .text = tr("Reimport Changed Models"),
                              .tip = tr("Bring objects up to date with the files that they came from"),
                              .menu = Menu::File,
                              .section = 3,
                              .enabledWhen = [watcher] { return watcher->hasSources(); },
                              .run = [watcher] { watcher->reimportChanged(); }});
        window.setAcceptDrops(true);
        window.installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::DragEnter && event->type() != QEvent::DragMove && event->type() != QEvent::Drop) {
            return false;
        }
        auto* drop = static_cast<QDropEvent*>(event);
        QStringList paths;
        for (const QUrl& url : drop->mimeData()->urls()) {
            const ImportFormat* format = findImportFormat(url.toLocalFile().toStdString());
            // A picture that is dropped here has more likely missed a profile than is meant as a model.
            if (format != nullptr && format->kind != ImportKind::Palette && format->id != "sprite") {
                paths << url.toLocalFile();
            }
        }
        if (paths.isEmpty()) {
            return false;
        }
        drop->setDropAction(Qt::CopyAction);
        drop->accept();
        if (event->type() == QEvent::Drop) {
            takeDropped(paths);
        }
        return true;
    }

private:
    static bool isModel(const QString& path) {
        const ImportFormat* format = findImportFormat(path.toStdString());
        return format == nullptr || format->kind == ImportKind::Model;
    }

    QString folder() const { return folder_.isEmpty() ? file_.folder() : folder_; }

    /// A model joins the user's work, and replaces a window that holds none.
    void takeDropped(const QStringList& paths) {
        const bool atWork = file_.isProject() || session_.document().modified();
        const bool isProject = findImportFormat(paths[0].toStdString())->kind == ImportKind::Project;
        paths.size() == 1 && (!atWork || isProject) ? file_.open(paths[0]) : import(paths);
    }

    void import(const QStringList& paths) {
        folder_ = QFileInfo(paths[0]).path();
        if (paths.size() == 1 && !isModel(paths[0])) {
            merge(paths[0]);
            return;
        }
        if (const auto other = std::ranges::find_if_not(paths, isModel); other != paths.end()) {
            session_.showError(tr("Nothing was imported."),
                               tr("%1 is not a voxel model. Import projects and builds one at a time.").arg(*other));
            return;
        }
        askForImportOptions(&window_, paths[0], [=, this](const ImportOptions& options) {
            session_.jobs().run(
                tr("Reading models"), this,
                [=](const Progress& progress) {
                    std::vector<std::filesystem::path> files;
                    std::ranges::transform(paths, std::back_inserter(files), toPath);
                    return openModels(files, options, progress);
                },
                [this](Result<OpenedModels> result) {
                    if (result) {
                        showDialog(*std::move(result));
                    } else if (!result.error().cancelled) {
                        session_.showError(tr("Nothing was imported."), toQt(result.error().message()));
                    }
                });
        });
    }

    void merge(const QString& path) {
        askForImportOptions(&window_, path, [=, this](const ImportOptions& options) {
            const auto showBuild = [=, this, before = session_.project().levels.size()] {
                const auto& levels = session_.project().levels;
                if (levels.size() > before && findImportFormat(path.toStdString())->kind == ImportKind::Blocks) {
                    session_.setEditedAsset(levels[levels.size() - 1].id);
                }
            };
            editInBackground(
                session_, tr("Import %1").arg(QFileInfo(path).fileName()),
                [=](const Project& project, const Progress& progress) {
                    return importFile(project, toPath(path), options, progress);
                },
                showBuild);
        });
    }

    /// On the ground in the middle of the view.
    ViewedPlace viewedPlace() const {
        const AssetId level = session_.level();
        if (level == AssetId::None) {
            return {};
        }
        const Camera& camera = viewport_.camera();
        const auto ground = surfaceUnder(session_.project(), level, camera.rayThrough({1, 1}, {2, 2}));
        const bool near = ground && glm::distance(ground->point, camera.target) < 2 * camera.distance;
        const glm::dvec3 point = near ? ground->point : camera.target;
        return {level, {std::round(point.x), std::ceil(point.y - 1e-6), std::round(point.z)}};
    }

    void showDialog(OpenedModels models) {
        auto* dialog = new ImportDialog(session_, std::move(models.files), std::move(models.colors), models.warnings,
                                        viewedPlace(), &window_);
        connect(dialog, &ImportDialog::mappingWanted, dialog, [this, dialog] { askForMapping(dialog); });
        connect(dialog, &ImportDialog::mappingOffered, dialog, [this, dialog](const ColorMapping& mapping) {
            askForFileToWrite(dialog, tr("Save Mapping"), folder() + "/colours", {{tr("Colour mapping"), "vxmap"}},
                              [this, mapping](const QString& path, int) {
                                  if (const Result<> saved = saveMapping(mapping, toPath(path)); !saved) {
                                      session_.showError(tr("The mapping was not saved."),
                                                         toQt(saved.error().message()));
                                  }
                              });
        });
        connect(dialog, &QDialog::accepted, this, [this, dialog, levels = session_.project().levels] {
            if (const Edited& outcome = *dialog->outcome(); levels.find(outcome.shown) != nullptr) {
                selection_.select({outcome.instances.begin(), outcome.instances.end()});
                window_.actions().find("gizmo.move")->trigger();
                const Bounds placed = boundsOfInstances(session_.project(), outcome.shown, selection_.ids());
                const glm::dvec3 room = (placed.high - placed.low) / 2.0;
                viewport_.frameBox(placed.low - room, placed.high + room);
            }
        });
        dialog->open();
    }

    void askForMapping(ImportDialog* dialog) {
        auto* chooser = new QFileDialog(dialog, tr("Load Mapping"), folder(), tr("Colour mapping (*.vxmap)"));
        chooser->setAttribute(Qt::WA_DeleteOnClose);
        chooser->setFileMode(QFileDialog::ExistingFile);
        connect(
            chooser, &QFileDialog::fileSelected, dialog,
            [this, dialog](const QString& path) {
                const Result<ColorMapping> mapping = loadMapping(toPath(path));
                mapping ? dialog->setMapping(*mapping)
                        : session_.showError(tr("The mapping was not loaded."), toQt(mapping.error().message()));
            },
            Qt::QueuedConnection);
        chooser->open();
    }

    MainWindow& window_;
    EditorSession& session_;
    ProjectFile& file_;
    Viewport& viewport_;
    InstanceSelection& selection_;
    QString folder_;
};

} // namespace

void addImportFeature(MainWindow& window, ProjectFile& file, Viewport& viewport, InstanceSelection& selection) {
    new ImportActions(window, file, viewport, selection);
}

} // namespace vx
