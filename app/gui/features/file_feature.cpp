#include "app/gui/features/file_feature.h"

#include "app/files/export_files.h"
#include "app/gui/dialogs/file_dialogs.h"
#include "app/gui/dialogs/format_options.h"
#include "app/gui/document/project_file.h"
#include "app/gui/features/export_job.h"
#include "app/gui/frame/main_window.h"
#include "app/gui/frame/workbench.h"
#include "exporters/common/file_names.h"
#include "views/session/qt_convert.h"
#include "views/widgets/asset_text.h"
#include "views/widgets/parameter_form.h"

#include <QCoreApplication>
#include <QFileOpenEvent>

namespace vx {
namespace {

class FileActions : public QObject {
    Q_DECLARE_TR_FUNCTIONS(vx::FileActions)

public:
    FileActions(MainWindow& window, ProjectFile& file) : QObject(&window), window_(window), file_(file) {
        QCoreApplication::instance()->installEventFilter(this);
        const auto add = [&window](ActionRecord record) {
            record.menu = Menu::File;
            window.actions().add(std::move(record));
        };
        add({.id = "file.newModel",
             .text = tr("New Model"),
             .tip = tr("Start a project with an empty voxel canvas, counted in cells"),
             .icon = "instance-object",
             .shortcut = "Ctrl+Shift+N",
             .run = [&file] { file.startNew(AssetKind::Object); }});
        add({.id = "file.new",
             .text = tr("New Level"),
             .tip = tr("Start a project with an empty level, counted in blocks"),
             .icon = "file-new",
             .shortcut = "Ctrl+N",
             .run = [&file] { file.startNew(); }});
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
        const AssetId asset = window_.session().subject();
        const GridAsset* holder = window_.session().project().findGridAsset(asset);
        const std::string_view proposed = holder != nullptr && !holder->animations->empty() ? "glb" : "obj";
        std::vector<const ExportFormat*> formats;
        for (const ExportFormat& format : exportFormats()) {
            if (format.subject == ExportSubject::Scene) {
                formats.insert(format.id == proposed ? formats.begin() : formats.end(), &format);
            }
        }
        std::vector<FileKind> kinds;
        kinds.reserve(formats.size());
        for (const ExportFormat* format : formats) {
            kinds.push_back({recordText(format->title), toQt(format->extension)});
        }
        const QString name = AssetText::name(window_.session().project(), asset);
        const QString proposal = file_.folder() + '/' + toQt(safeFileStem(name.toStdString()));
        askForFileToWrite(
            &window_, tr("Export %1").arg(name), proposal, kinds, [=, this](const QString& path, int kind) {
                askForExportOptions(
                    &window_, window_.session(), asset, *formats[kind], false, [=, this](const ExportOptions& options) {
                        startExport(window_, file_, path, asset, withOpenClip(window_.session(), options));
                    });
            });
    }

    /// The Finder of macOS sends its files as events, and not as arguments.
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::FileOpen) {
            file_.open(static_cast<QFileOpenEvent*>(event)->file());
        }
        return event->type() == QEvent::FileOpen;
    }

    MainWindow& window_;
    ProjectFile& file_;
};

} // namespace

ProjectFile& addFileFeature(MainWindow& window, Workbench& bench) {
    auto& file = *new ProjectFile(window.session(), &window);
    new FileActions(window, file);
    bench.addButtons(Workbench::Bar::Top,
                     {"file.new", "file.open", "file.save", "file.exportAs", "", "edit.undo", "edit.redo", ""});
    return file;
}

} // namespace vx
