#include "app/gui/features/file_feature.h"

#include "app/files/export_files.h"
#include "app/gui/dialogs/file_dialogs.h"
#include "app/gui/document/project_file.h"
#include "app/gui/features/export_job.h"
#include "app/gui/main_window.h"
#include "app/gui/workbench.h"
#include "exporters/common/file_names.h"
#include "views/session/qt_convert.h"
#include "views/widgets/asset_text.h"

namespace vx {
namespace {

class FileActions : public QObject {
    Q_DECLARE_TR_FUNCTIONS(vx::FileActions)

public:
    FileActions(MainWindow& window, ProjectFile& file) : QObject(&window), window_(window), file_(file) {
        const auto add = [&window](ActionRecord record) {
            record.menu = Menu::File;
            window.actions().add(std::move(record));
        };
        add({.id = "file.new", .text = tr("New Project"), .icon = "file-new", .shortcut = "Ctrl+N", .run = [&file] {
                 file.startNew();
             }});
        add({.id = "file.open",
             .text = tr("Open…"),
             .tip = tr("A project or a model; or drop one on the window"),
             .icon = "file-open",
             .shortcut = "Ctrl+O",
             .run = [&file] { file.askToOpen(); }});
        add({.id = "file.save",
             .text = tr("Save"),
             .icon = "file-save",
             .shortcut = "Ctrl+S",
             .section = 1,
             .run = [&file] { file.save(); }});
        add({.id = "file.saveAs", .text = tr("Save As…"), .shortcut = "Ctrl+Shift+S", .section = 1, .run = [&file] {
                 file.saveAs();
             }});
        add({.id = "file.exportAs",
             .text = tr("Export as One File…"),
             .tip = tr("Write what is under edit to one file: a mesh, a model or a picture"),
             .icon = "file-export",
             .shortcut = "Ctrl+Alt+E",
             .section = 4,
             .enabledWhen = [&window] { return window.session().editedKind().has_value(); },
             .run = [this] { askToExport(); }});
        add({.id = "file.quit", .text = tr("Quit"), .shortcut = "Ctrl+Q", .section = 9, .run = [&window] {
                 window.close();
             }});
    }

private:
    void askToExport() {
        std::vector<const ExportFormat*> formats;
        for (const ExportFormat& format : exportFormats()) {
            if (format.subject == ExportSubject::Scene) {
                formats.insert(format.id == "obj" ? formats.begin() : formats.end(), &format);
            }
        }
        std::vector<FileKind> kinds;
        kinds.reserve(formats.size());
        for (const ExportFormat* format : formats) {
            kinds.push_back({formatTitle(format->title), toQt(format->extension)});
        }
        const AssetId asset = window_.session().editedAsset();
        const QString name = AssetText::name(window_.session().project(), asset);
        const QString proposal = file_.folder() + '/' + toQt(safeFileStem(name.toStdString()));
        askForFileToWrite(&window_, tr("Export %1").arg(name), proposal, kinds,
                          [=, this](const QString& path, int kind) {
                              startExport(window_, path, asset, {.format = std::string(formats[kind]->id)});
                          });
    }

    MainWindow& window_;
    ProjectFile& file_;
};

} // namespace

void addFileFeature(MainWindow& window) {
    new FileActions(window, *new ProjectFile(window.session(), &window));
    window.part<Workbench>().addButtons(
        Workbench::Bar::Top, {"file.new", "file.open", "file.save", "file.exportAs", "", "edit.undo", "edit.redo", ""});
}

} // namespace vx
