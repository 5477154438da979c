#include "app/gui/features/welcome_feature.h"

#include "app/gui/bundled/bundled_files.h"
#include "app/gui/document/recent_files.h"
#include "app/gui/frame/main_window.h"
#include "views/assets/asset_commands.h"
#include "views/welcome/welcome_screen.h"

#include <QCheckBox>
#include <QDir>
#include <QMenuBar>
#include <QSettings>

namespace vx {
namespace {

constexpr auto welcomeSetting = "window/welcome";

/// The starter project, opened at one of its assets.
struct Sample {
    std::string asset;
    QString title;
    QString tip;

    AssetId findIn(const Project& project) const {
        for (const Asset* found :
             std::initializer_list<const Asset*>{project.levels.findByName(asset), project.objects.findByName(asset),
                                                 project.definitions.findByName(asset)}) {
            if (found != nullptr) {
                return found->id;
            }
        }
        return AssetId::None;
    }
};

class Welcome : public QObject {
    Q_DECLARE_TR_FUNCTIONS(vx::Welcome)

public:
    Welcome(MainWindow& window, ProjectFile& file, QWidget& view)
        : QObject(&window), window_(window), session_(window.session()), file_(file), view_(view) {
        connect(&session_, &EditorSession::opened, this, &Welcome::followOpening);
        connect(&session_, &EditorSession::changed, this, [this] {
            if (session_.document().modified()) {
                dismiss();
            }
        });
    }

    void show() {
        if (screen_ && screen_->isVisible()) {
            return;
        }
        screen_ = new WelcomeScreen(window_.keymap(), window_, window_.menuBar()->sizeHint().height(),
                                    {"file.newModel", "file.new", "file.open", "file.importNew", "", "help.tutorial",
                                     "help.manual", "keys.sheet"});
        screen_->atStart().setChecked(QSettings().value(welcomeSetting, true).toBool());
        connect(&screen_->atStart(), &QCheckBox::toggled, [](bool on) { QSettings().setValue(welcomeSetting, on); });
        connect(screen_, &QObject::destroyed, this, [this] { view_.setFocus(); });
        listRecent();
        listSamples();
    }

    void startOn(const QString& path) {
        file_.startNew();
        if (!path.isEmpty()) {
            file_.open(path);
            return;
        }
        if (const QString starter = starterProject(); !starter.isEmpty()) {
            file_.openTemplate(starter);
        }
        if (QSettings().value(welcomeSetting, true).toBool()) {
            show();
            starting_ = true; // It stays up while the starter project opens beneath it.
        }
    }

    void importIntoNewProject() {
        file_.startNew(AssetKind::Level, [this] { window_.actions().find("file.import")->trigger(); });
    }

private:
    static std::vector<Sample> samples() {
        return {{"village", tr("Village"), tr("A level of textured blocks, plants and placed objects")},
                {"cove", tr("Layered terrain"), tr("Sand, grass, rock and snow, blended by height and slope")},
                {"well", tr("Voxel object"), tr("An object to carve and paint, cell by cell")},
                {"stone stairs", tr("Carved block"), tr("One textured block, shaped layer by layer")},
                {"knight", tr("Character"), tr("Ten parts, with clips to stand and to walk")},
                {"campfire", tr("Frames"), tr("A prop that is animated frame by frame")}};
    }

    bool isStarterOpen() const {
        return !file_.origin().inputs.empty() && file_.origin().inputs[0] == toPath(starterProject());
    }

    void dismiss() {
        if (screen_) {
            screen_->close();
        }
    }

    void followOpening() {
        if (std::exchange(starting_, false) && isStarterOpen() && screen_ && !wanted_) {
            screen_->takeFocus();
            return;
        }
        dismiss();
        if (const auto sample = std::exchange(wanted_, std::nullopt); sample && isStarterOpen()) {
            const AssetId asset = sample->findIn(session_.project());
            session_.setEditedAsset(asset);
            AssetCommands::choose(session_, asset);
            if (const Object* object = session_.project().objects.find(asset);
                object != nullptr && !object->animations->empty()) {
                window_.actions().find("workspace.animate")->trigger();
            }
        }
    }

    void listRecent() {
        ProjectShelf& shelf = screen_->recent();
        const QStringList paths = RecentFiles::paths().mid(0, 2 * ProjectShelf::columns);
        for (const QString& path : paths) {
            const QFileInfo info(path);
            shelf.addTile(info.fileName(), QDir::toNativeSeparators(path) + '\n' +
                                               QLocale().toString(info.lastModified(), QLocale::ShortFormat));
            shelf.setPicture(shelf.count() - 1, RecentFiles::pictureOf(path));
        }
        connect(&shelf, &ProjectShelf::chosen, this, [this, paths](int tile) { file_.open(paths[tile]); });
    }

    void listSamples() {
        if (starterProject().isEmpty()) {
            return;
        }
        ProjectShelf& shelf = screen_->samples();
        for (const Sample& sample : samples()) {
            shelf.addTile(sample.title, sample.tip);
        }
        connect(&shelf, &ProjectShelf::chosen, this, [this](int tile) {
            wanted_ = samples()[tile];
            file_.openTemplate(starterProject());
        });
        const auto draw = [path = toPath(starterProject()), all = samples()](const Progress& progress) {
            QList<QImage> pictures;
            const Result<OpenedFile> starter = openFile(path, {}, progress);
            for (const Sample& sample : starter ? all : std::vector<Sample>()) {
                pictures << RecentFiles::drawPicture(starter->project, sample.findIn(starter->project), progress);
            }
            return pictures;
        };
        painter_.cancel();
        painter_.run(draw, [this](const Result<QList<QImage>>& drawn) {
            const QList<QImage> pictures = drawn.value_or(QList<QImage>());
            for (int tile = 0; screen_ && tile < pictures.size(); ++tile) {
                screen_->samples().setPicture(tile, pictures[tile]);
            }
        });
    }

    MainWindow& window_;
    EditorSession& session_;
    ProjectFile& file_;
    QWidget& view_;
    QPointer<WelcomeScreen> screen_;
    bool starting_ = false;
    /// Chosen, and waiting for the starter project to open.
    std::optional<Sample> wanted_;
    QuietJobs painter_{session_.jobs()};
};

} // namespace

std::function<void(const QString&)> addWelcomeFeature(MainWindow& window, ProjectFile& file, QWidget& view) {
    new RecentFiles(window.session(), file, &window);
    auto* welcome = new Welcome(window, file, view);
    window.actions().add({.id = "file.welcome",
                          .text = MainWindow::tr("Recent and Samples…"),
                          .tip = MainWindow::tr("The welcome screen, with the files that you had open last"),
                          .shortcut = "Ctrl+Shift+O",
                          .menu = Menu::File,
                          .run = [welcome] { welcome->show(); }});
    window.actions().add({.id = "file.importNew",
                          .text = MainWindow::tr("New from a Model…"),
                          .tip = MainWindow::tr("Start a project by importing MagicaVoxel, Qubicle or mesh files"),
                          .icon = "file-import",
                          .menu = Menu::File,
                          .section = 3,
                          .run = [welcome] { welcome->importIntoNewProject(); }});
    return [welcome](const QString& path) { welcome->startOn(path); };
}

} // namespace vx
