#include "tests/app/gui/editor_tour.h"

#include "app/files/export_files.h"
#include "app/files/image_files.h"
#include "app/gui/bundled/bundled_files.h"
#include "app/gui/document/recent_files.h"
#include "app/gui/document/recovery_offer.h"
#include "app/gui/document/safety_store.h"
#include "core/edit/profile_edits.h"
#include "views/assets/asset_commands.h"
#include "views/definition/joining_dialog.h"
#include "views/definition/tile_picker.h"
#include "views/level/instance_selection.h"
#include "views/operations/preview_dialog.h"
#include "views/palette/swatch_grid.h"
#include "views/render/render_view.h"
#include "views/tools/tool_controller.h"
#include "views/welcome/project_shelf.h"

#include <QApplication>
#include <QDockWidget>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenuBar>
#include <QMessageBox>
#include <QStatusBar>
#include <QTabBar>
#include <QToolBar>

namespace vx::test {
namespace {

class Tour {
public:
    Tour(EditorDriver& editor, const Sightseer& look) : editor_(editor), session_(editor.session), look_(look) {}

    void emptyProject() {
        see("empty-project", editor_.window);
        for (const QDockWidget* dock : editor_.window.panels().docks()) {
            seePanel("empty-" + dock->objectName(), dock->objectName());
        }
        run("window.reset");
        partOf<ProjectFile>(editor_.window).openTemplate(starterProject());
        editor_.waitForJobs();
        seeWelcome("welcome-first");
    }

    void panels() {
        editor_.tools.setLayer({1, 2});
        editor_.viewport.moveCamera(CameraMove::Zoom, {0, -25});
        see("editor", editor_.window);
        for (const char* id : {"assets", "palette", "layer", "terrain", "scatter", "textures"}) {
            seePanel(id == QString("terrain") ? "terrain-panel" : id, id);
        }
        const std::vector<Instance> placed = *editor_.project().levels[0].instances;
        const AssetId well = editor_.project().objects.findByName("well")->id;
        partOf<InstanceSelection>(editor_.window).select({std::ranges::find(placed, well, &Instance::object)->id});
        editor_.window.showPanel("outliner");
        run("gizmo.move");
        see("level", editor_.window);
        seePanel("outliner", "outliner");
        seePanel("placement", "placement");
        for (const char* id : {"tool.objects", "tool.stamp", "tool.scatter", "tool.blast", "brush.select",
                               "brush.spray", "brush.face", "brush.voxel"}) {
            run(id);
            see(QString("row-") + id, editor_.find<QToolBar>("toolbar"));
        }
        markers();
        run("tool.walk");
        look_("walk", editor_.window);
        run("brush.voxel");
        run("mode.add");
        run("window.reset");
    }

    void markers() {
        for (const char* id : {"marker.light", "marker.camera", "marker.box"}) {
            run(id);
            seePanel(id, "placement");
            run("edit.undo");
        }
        seeDialog("marker-kinds", "marker.kinds");
        auto* rules =
            new JoiningDialog(session_, editor_.project().definitions.findByName("fence")->id, &editor_.window);
        rules->show();
        see("joining", *rules);
        delete rules;
    }

    void assetEditors() {
        const Project project = editor_.project();
        for (const auto& [name, asset] : {std::pair{"definition", project.definitions.findByName("grass slab")->id},
                                          {"profile", project.profiles.findByName("grass")->id},
                                          {"material", project.materials[0].id}}) {
            AssetCommands::choose(session_, asset);
            seePanel(name, "inspector");
        }
        edit(project.levels.findByName("cove")->id);
        AssetCommands::choose(session_, project.definitions.findByName("terrain")->profile);
        run("tools.paintLayers");
        editor_.window.showPanel("inspector");
        see("layered", editor_.window);
        run("brush.box");
        edit(project.definitions.findByName("stone stairs")->id);
        run("layer.large");
        run("layer.x");
        see("shape", editor_.window);
        run("layer.large");
        run("layer.y");
        seeDialog("custom-height", "shape.height");
        edit(project.objects.findByName("well")->id);
        editor_.pickColor(18);
        see("object", editor_.window);
        seePanel("palette-colour", "palette");
        auto& swatches = editor_.find<SwatchGrid>("swatches");
        QTest::mouseClick(&swatches, Qt::LeftButton, Qt::ControlModifier, swatches.areaOf(30).center());
        seeDialog("gradient", "palette.gradient");
        run("edit.selectAll");
        run("gizmo.rotate");
        see("handles", editor_.window);
        for (const char* id :
             {"selection.transform", "selection.row", "selection.ring", "sculpt.roughen", "pattern.text"}) {
            seeDialog(id, id);
        }
        run("edit.cancel");
        for (const char* id : {"brush.solid", "brush.branch", "brush.pattern", "brush.sculpt", "brush.shade",
                               "brush.lasso", "brush.voxel"}) {
            run(id);
            see(QString("row-") + id, editor_.find<QToolBar>("toolbar"));
        }
        seePanel("pixel-panel", "pixels");
        editor_.window.showPanel("layer");
        character();
        edit(project.levels[0].id);
    }

    void rendering() {
        const RenderView& view = partOf<RenderView>(editor_.window);
        partOf<Studio>(editor_.window).changePhoto([](PhotoOptions& photo) { photo.plan.samples = 2; });
        run("workspace.render");
        EditorDriver::waitFor("the render", [&] { return view.isFinished(); });
        see("render", editor_.window);
        for (const auto& [tab, name] : {std::pair(1, "render-camera"), {2, "render-picture"}}) {
            editor_.find<QTabBar>("renderTabs").setCurrentIndex(tab);
            seePanel(name, "render");
        }
        seeDialog("turntable", "render.saveTurntable");
        run("workspace.level");
    }

    void menusAndHelp() {
        for (const QAction* title : editor_.window.menuBar()->actions()) {
            title->menu()->popup(editor_.window.mapToGlobal(QPoint()));
            see("menu-" + title->text().toLower().remove(QRegularExpression("[^a-z]")), *title->menu());
            title->menu()->close();
        }
        run("search.commands");
        QTest::keyClicks(&editor_.find("commandQuery"), "ex");
        seeAndClose("search", editor_.find("commandSearch"));
        seeDialog("shortcuts", "keys.sheet");
        seeDialog("keys", "keys.change");
        seeDialog("manual", "help.manual");
        seeDialog("tutorial", "help.tutorial");
        seeDialog("about", "help.about");
        seeDialog("sun", "view.sun");
        seeDialog("screenshot", "view.screenshot");
    }

    void importsAndExports() {
        seeDialog("export", "file.export");
        seeDialog("export-as", "file.exportAs");
        seeDialog("sprite-sheet", "file.exportSprites");
        seeDialog("thumbnail", "assets.selected.saveThumbnail");
        seeDialog("terrain", "level.terrain");
        seeDialog("script", "script.tree");
        for (const char* file : {"well.vox", "well.obj", "well.png"}) {
            const ExportRequest well{editor_.project().objects.findByName("well")->id};
            exportFile(editor_.project(), toPath(editor_.path(file)), well).value();
            run("file.import");
            editor_.answerFileDialog(editor_.path(file));
            seeAndClose("import-" + QFileInfo(file).suffix(), editor_.find<QDialog>());
        }
        run("file.export");
        editor_.click("format.schem");
        editor_.click("minecraftNames");
        seeAndClose("block-names", editor_.find("blockNamesDialog"));
        seeAndClose("export-build", editor_.find<QDialog>());
        exportFile(editor_.project(), toPath(editor_.path("village.schem")), {}).value();
        run("file.import");
        editor_.answerFileDialog(editor_.path("village.schem"));
        seeAndClose("import-build", editor_.find<QDialog>());
        run("assets.new.tileSheet");
        editor_.answerFileDialog(sampleArtFolder() + "/tiles.png");
        for (const auto& [name, tiles] : {std::pair{"lawn", std::vector<glm::ivec2>{{0, 0}, {1, 0}, {2, 0}}},
                                          {"wall", {{1, 1}}},
                                          {"fence", {{0, 1}}}}) {
            editor_.choose("tilesPerBlock", tiles.size() == 3 ? 1 : 0);
            for (const glm::ivec2 tile : tiles) {
                emit editor_.find<TilePicker>().picked(tile);
            }
            QTest::keyClicks(&editor_.find("tileName"), name);
        }
        seeAndClose("tile-sheet", editor_.find<QDialog>());
        AssetCommands::choose(session_, editor_.project().profiles.findByName("copper")->id);
        seeDialog("pack-maps", "assets.packMaps");
    }

    void questions() {
        seeDialog("delete-asset", "assets.selected.delete");
        run("file.settings");
        see("settings", editor_.find("projectSettings"));
        editor_.choose("resolution", 0);
        editor_.find<QDialog>("projectSettings").accept();
        seeAndClose("resample", editor_.find("detailWarning"));
        editor_.find("projectSettings").close();
        editor_.openFile(editor_.path("well.vox"));
        writeFile(editor_.path("broken.vox"), "VOX ");
        editor_.openFile(editor_.path("broken.vox"));
        seeAndClose("error", editor_.find("errorBox"));
    }

    void safety() {
        partOf<ProjectFile>(editor_.window).openTemplate(starterProject());
        editor_.waitForJobs();
        run("file.saveAs");
        editor_.answerFileDialog(editor_.path("village.vxp"));
        editor_.window.statusBar()->clearMessage();
        EditorDriver::waitFor("its picture",
                              [&] { return !RecentFiles::pictureOf(editor_.path("village.vxp")).isNull(); });
        seeWelcome("welcome");
        run("assets.new.material");
        run("file.save");
        seeDialog("earlier-versions", "file.versions");
        session_.edit(QObject::tr("Relink"), [](Project& project) {
            relinkImages(project, {{imagePathsOf(project).front(), "/art/missing.png"}});
        });
        editor_.find("problemCounter");
        seePanel("problems", "problems");
        seePanel("history", "history");
        seeDialog("save-changes", "file.new");
        writeFile(editor_.path("village.vxp"), "changed elsewhere");
        seeDialog("overwrite", "file.save");
        seeRecoveryOffer();
    }

private:
    void character() {
        const Object knight = *editor_.project().objects.findByName("knight");
        const AssetId head = std::ranges::find(*knight.instances, "head", &Instance::name)->id;
        edit(knight.id);
        editor_.window.showPanel("outliner");
        session_.enter({head});
        see("parts", editor_.window);
        run("workspace.animate");
        session_.enter({});
        run("tool.objects");
        session_.changeStage([](Stage& stage) {
            stage.playhead.animation = "walk";
            stage.playhead.time = 0.2;
        });
        see("animate", editor_.window);
        seeDialog("clip-name", "clip.new");
        seeDialog("gif", "file.exportGif");
        run("workspace.model");
    }

    static void writeFile(const QString& path, const QByteArray& bytes) {
        QFile file(path);
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size());
    }

    void run(const QString& id) {
        QAction* action = editor_.window.actions().find(id);
        if (action == nullptr || !action->isEnabled()) {
            qFatal("The tour cannot run %s", qPrintable(id));
        }
        action->trigger();
        editor_.waitForJobs();
    }

    void edit(AssetId asset) {
        session_.setEditedAsset(asset);
        AssetCommands::choose(session_, asset);
    }

    void see(const QString& name, QWidget& sight) {
        if (auto* dialog = qobject_cast<PreviewDialog*>(&sight)) {
            EditorDriver::waitFor("the preview", [dialog] { return dialog->outcome() != nullptr; });
        }
        QTest::qWait(20); // For the layouts.
        look_(name, sight);
    }

    void seeAndClose(const QString& name, QWidget& sight) {
        see(name, sight);
        sight.close();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        editor_.waitForJobs();
    }

    void seePanel(const QString& name, const QString& id) {
        editor_.window.showPanel(id);
        see(name, editor_.find<QDockWidget>(id));
    }

    void seeDialog(const QString& name, const QString& actionId) {
        run(actionId);
        seeAndClose(name, editor_.find<QDialog>());
    }

    void seeWelcome(const QString& name) {
        run("file.welcome");
        const auto& samples = editor_.find<ProjectShelf>("samples");
        EditorDriver::waitFor("the samples", [&] { return samples.item(0)->data(Qt::UserRole).isValid(); });
        see(name, editor_.window);
        editor_.click("closeWelcome");
    }

    /// A second window starts, and finds a copy of this one's data with no window behind it.
    void seeRecoveryOffer() {
        EditorDriver::waitFor("recovery data", [] {
            const auto all = RecoveryFolder::all();
            return !all.empty() && QFile::exists(all[0].project()) && !QImage(all[0].thumbnail()).isNull();
        });
        const QDir live = RecoveryFolder::all()[0].folder;
        const QDir left(safetyFolder("recovery/left"));
        for (const QString& file : live.entryList(QDir::Files)) {
            QFile::copy(live.filePath(file), left.filePath(file));
        }
        EditorDriver second;
        see("recovery", second.find("recoveryOffer"));
        second.click("discardWork");
    }

    EditorDriver& editor_;
    EditorSession& session_;
    const Sightseer& look_;
};

} // namespace

void tourEditor(EditorDriver& editor, const Sightseer& look) {
    Tour tour(editor, look);
    tour.emptyProject();
    tour.panels();
    tour.assetEditors();
    tour.rendering();
    tour.menusAndHelp();
    tour.importsAndExports();
    tour.questions();
    tour.safety();
}

} // namespace vx::test
