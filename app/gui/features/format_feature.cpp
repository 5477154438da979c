#include "app/gui/features/format_feature.h"

#include "app/files/export_files.h"
#include "app/gui/bundled/bundled_art.h"
#include "app/gui/dialogs/file_dialogs.h"
#include "app/gui/dialogs/format_options.h"
#include "app/gui/document/project_file.h"
#include "app/gui/features/export_job.h"
#include "app/gui/frame/main_window.h"
#include "exporters/builds/boxed_block.h"
#include "exporters/common/file_names.h"
#include "views/session/qt_convert.h"
#include "views/widgets/parameter_form.h"

#include <QFileDialog>

namespace vx {
namespace {

class FormatActions : public QObject {
    Q_DECLARE_TR_FUNCTIONS(vx::FormatActions)

public:
    FormatActions(MainWindow& window, ProjectFile& file)
        : QObject(&window), window_(window), session_(window.session()), file_(file) {
        const auto add = [&window](ActionRecord record) {
            record.menu = Menu::File;
            record.section = 5;
            window.actions().add(std::move(record));
        };
        add({.id = "file.importPalette",
             .text = tr("Import Palette…"),
             .tip = tr("From MagicaVoxel, Lospec, GIMP or Aseprite, or the colours of a picture"),
             .run = [this] { askForPalette(); }});
        add({.id = "file.exportPalette",
             .text = tr("Export Palette…"),
             .tip = tr("The colours of the current palette, for other programs"),
             .enabledWhen = [this] { return session_.project().palettes.find(session_.palette()) != nullptr; },
             .run = [this] { askToWritePalette(); }});
        add({.id = "file.exportSprites",
             .text = tr("Export Sprite Sheet…"),
             .tip = tr("What is under edit, or in Animate its clip, from 4 or 8 directions"),
             .enabledWhen = [this] { return session_.editedKind().has_value(); },
             .run = [this] { askToWriteSheet("sprites", session_.subject()); }});
        add({.id = "file.exportGif",
             .text = tr("Export Animated GIF…"),
             .tip = tr("The clip that is open in Animate, or else the first, or else one turn around the model"),
             .enabledWhen = [this] { return session_.editedKind().has_value(); },
             .run = [this] { askToWriteSheet("gif", session_.subject()); }});
        add({.id = "file.exportSheet",
             .text = tr("Export Contact Sheet…"),
             .tip = tr("Every asset's thumbnail in one picture, with an index"),
             .run = [this] { askToWriteSheet("sheet", AssetId::None); }});
        add({.id = "file.exportMod",
             .text = tr("Export Luanti Mod…"),
             .tip = tr("Each definition and carved block as a node, and each level as a schematic of those"),
             .run = [this] { askToWriteMod(); }});
    }

private:
    QString proposalFor(AssetId asset) const {
        const Asset* named = session_.project().findAsset(asset);
        return file_.folder() + '/' + toQt(safeFileStem(named != nullptr ? named->name : file_.name().toStdString()));
    }

    void askForPalette() {
        std::map<QString, std::string> formatOf;
        for (const ImportFormat& format : importFormats()) {
            if (format.kind == ImportKind::Palette) {
                formatOf["*." + toQt(format.extensions.front())] = format.id;
            }
        }
        const auto patterns = std::views::keys(formatOf);
        auto* dialog =
            new QFileDialog(&window_, tr("Import Palette"), file_.folder(),
                            tr("Palettes (%1)").arg(QStringList(patterns.begin(), patterns.end()).join(' ')));
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setFileMode(QFileDialog::ExistingFile);
        connect(dialog, &QFileDialog::fileSelected, this, [this, formatOf](const QString& path) {
            // The reader of text palettes tells their kinds apart by itself.
            const auto known = formatOf.find("*." + QFileInfo(path).suffix().toLower());
            const ImportOptions options{.format = known != formatOf.end() ? known->second : "hex"};
            session_.jobs().run(
                tr("Reading the palette"), this,
                [=](const Progress& progress) { return openFile(toPath(path), options, progress); },
                [this](const Result<OpenedFile>& opened) { addPalette(opened); });
        });
        dialog->open();
    }

    void addPalette(const Result<OpenedFile>& opened) {
        if (!opened) {
            if (!opened.error().cancelled) {
                session_.showError(tr("The palette was not imported."), toQt(opened.error().message()));
            }
            return;
        }
        Palette palette = opened->project.palettes[0];
        AssetId id = AssetId::None;
        session_.edit(tr("Import palette"), [&](Project& project) {
            palette.name = project.palettes.freeName(palette.name);
            id = project.add(palette);
        });
        session_.setColor(id, 1);
        session_.showStatus(tr("Imported %1").arg(toQt(palette.name)) +
                            (opened->warnings.empty() ? QString() : " · " + toQt(opened->warnings.front())));
    }

    void askToWritePalette() {
        std::vector<FileKind> kinds;
        std::vector<std::string> ids;
        for (const ExportFormat& format : exportFormats()) {
            if (format.subject == ExportSubject::Palette) {
                kinds.push_back({recordText(format.title), toQt(format.extension)});
                ids.emplace_back(format.id);
            }
        }
        const AssetId palette = session_.palette();
        askForFileToWrite(&window_, tr("Export Palette"), proposalFor(palette), kinds,
                          [=, this](const QString& path, int kind) {
                              startExport(window_, file_, path, palette, {.format = ids[kind]});
                          });
    }

    void askToWriteMod() {
        auto* dialog = new QFileDialog(&window_, tr("Choose Luanti's Folder of Mods"),
                                       isBundled(file_.folder()) ? QDir::homePath() : file_.folder());
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setFileMode(QFileDialog::Directory);
        connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& folder) {
            startExport(window_, file_, folder + '/' + toQt(gameNameOf(file_.name().toStdString())) + "/init.lua",
                        AssetId::None, {.format = "luanti"});
        });
        dialog->open();
    }

    void askToWriteSheet(const char* id, AssetId asset) {
        const ExportFormat* format = findExportFormat("", id);
        askForExportOptions(&window_, session_, asset, *format, true, [=, this](const ExportOptions& options) {
            askForFileToWrite(&window_, recordText(format->title), proposalFor(asset) + '-' + id,
                              {{recordText(format->title), toQt(format->extension)}},
                              [=, this](const QString& path, int) {
                                  startExport(window_, file_, path, asset, withOpenClip(session_, options));
                              });
        });
    }

    MainWindow& window_;
    EditorSession& session_;
    ProjectFile& file_;
};

} // namespace

void addFormatFeature(MainWindow& window, ProjectFile& file) {
    new FormatActions(window, file);
}

} // namespace vx
