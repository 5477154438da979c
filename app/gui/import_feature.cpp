#include "gui/import_feature.h"

#include "files/model_files.h"
#include "gui/file_dialogs.h"
#include "gui/format_options.h"
#include "gui/main_window.h"
#include "gui/project_file.h"
#include "gui/source_watcher.h"
#include "level/background_edit.h"
#include "level/color_mapping.h"
#include "level/import_dialog.h"
#include "level/instance_selection.h"
#include "session/qt_convert.h"

#include <QCoreApplication>
#include <QFileDialog>

namespace vx {
namespace {

class ImportActions : public QObject {
    Q_DECLARE_TR_FUNCTIONS(vx::ImportActions)

public:
    explicit ImportActions(MainWindow& window) : QObject(&window), window_(window), session_(window.session()) {
        auto* watcher = new SourceWatcher(session_, this);
        window.actions().add({.id = "file.import",
                              .text = tr("Import…"),
                              .tip = tr("Add a model, or the assets of another project, to this one"),
                              .icon = "file-import",
                              .shortcut = "Ctrl+I",
                              .menu = Menu::File,
                              .section = 3,
                              .run = [this] {
                                  askForFileToOpen(&window_, tr("Import"), folder(), [this](const QString& path) {
                                      askForImportOptions(&window_, path, [=, this](const ImportOptions& options) {
                                          import(path, options);
                                      });
                                  });
                              }});
        window.actions().add({.id = "file.reimport",
                              .text = tr("Reimport Changed Models"),
                              .tip = tr("Bring objects up to date with the files that they came from"),
                              .menu = Menu::File,
                              .section = 3,
                              .enabledWhen = [watcher] { return watcher->hasSources(); },
                              .run = [watcher] { watcher->reimportChanged(); }});
    }

private:
    struct ModelWithColors {
        OpenedModel model;
        std::vector<UsedColor> colors;
    };

    QString folder() const { return folder_.isEmpty() ? window_.part<ProjectFile>().folder() : folder_; }

    void import(const QString& path, const ImportOptions& options) {
        folder_ = QFileInfo(path).path();
        const ImportFormat* format = findImportFormat(path.toStdString());
        if (format != nullptr && format->kind != ImportKind::Model) {
            merge(path);
            return;
        }
        const auto read = [path, options](const Progress& progress) -> Result<ModelWithColors> {
            VX_TRY_ASSIGN(const OpenedModel model, openModel(toPath(path), options, progress));
            return ModelWithColors{model, usedColors(model.file.content)};
        };
        session_.jobs().run(tr("Reading the model"), this, read, [this](Result<ModelWithColors> result) {
            if (result) {
                showDialog(*std::move(result));
            } else if (!result.error().cancelled) {
                session_.showError(tr("Nothing was imported."), toQt(result.error().message()));
            }
        });
    }

    void merge(const QString& path) {
        editInBackground(session_, tr("Import %1").arg(QFileInfo(path).fileName()),
                         [path](const Project& project, const Progress& progress) -> Result<EditReport> {
                             VX_TRY_ASSIGN(const ImportedAssets imported,
                                           importFile(project, toPath(path), {}, progress));
                             return EditReport{imported.project, tr("Assets added: %1.").arg(imported.added.size()),
                                               imported.warnings};
                         });
    }

    void showDialog(ModelWithColors opened) {
        QStringList warnings;
        for (const std::string& warning : opened.model.warnings) {
            warnings << toQt(warning);
        }
        auto* dialog =
            new ImportDialog(session_, std::move(opened.model.file), std::move(opened.colors), warnings, &window_);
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
            // At the origin of a level that has other things, they may be buried. The handles show where they are.
            if (const PreviewDialog::Outcome& outcome = *dialog->outcome(); levels.find(outcome.shown) != nullptr) {
                window_.part<InstanceSelection>().select({outcome.instances.begin(), outcome.instances.end()});
                window_.actions().find("gizmo.move")->trigger();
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
    QString folder_;
};

} // namespace

void addImportFeature(MainWindow& window) {
    new ImportActions(window);
}

} // namespace vx
