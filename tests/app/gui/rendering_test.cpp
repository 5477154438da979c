#include "app/files/export_files.h"
#include "core/light/presets.h"
#include "exporters/pictures/render_writer.h"
#include "tests/app/gui/editor_driver.h"
#include "tests/support/figure.h"
#include "tests/support/test_registry.h"
#include "views/render/render_view.h"

#include <QImageReader>
#include <QInputDialog>
#include <QLineEdit>
#include <QSettings>
#include <QSlider>
#include <QTabBar>
#include <QToolBar>
#include <QToolButton>

using namespace vx;
using test::EditorDriver;

class RenderingTest : public QObject {
    Q_OBJECT

    /// The Render workspace on a figure, with a picture so small that it is soon finished.
    struct Sitting : EditorDriver {
        explicit Sitting(const Project& sample = test::Figure::rigged().project) {
            studio.changePhoto([](PhotoOptions& photo) { photo.plan = {{48, 36}, 4}; });
            open(sample);
            click("workspace.render");
        }

        QImage finished() {
            waitFor("the render", [this] { return view.isFinished(); });
            return view.picture();
        }
        void openTab(int index) {
            auto& tabs = find<QTabBar>("renderTabs");
            QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(index).center());
        }
        const GridAsset& shown() const { return *project().findGridAsset(studio.asset()); }

        Studio& studio = test::partOf<Studio>(window);
        RenderView& view = test::partOf<RenderView>(window);
    };

private slots:
    void cleanup() { QSettings().clear(); }

    void anOpenedVoxIsSavedAsThePictureOnShowInThreeSteps() {
        Sitting editor;
        QVERIFY(exportFile(editor.project(), toPath(editor.path("figure.vox")), {}));
        editor.openFile(editor.path("figure.vox"));
        editor.click("workspace.render");
        const QImage shown = editor.finished();
        editor.click("render.savePicture");
        editor.answerFileDialog(editor.path("figure.png"));
        QCOMPARE(QImage(editor.path("figure.png")).convertToFormat(shown.format()), shown);
        QVERIFY(!editor.session.document().modified() && !editor.viewport.isVisible());
    }

    void presetsAndSlidersChangeThePictureAndAreUndone() {
        Sitting editor;
        const QImage day = editor.finished();
        QVERIFY(editor.find<QToolButton>("preset.day").isChecked());
        editor.click("preset.night");
        const QImage night = editor.finished();
        QVERIFY(qGray(night.pixel(1, 1)) < qGray(day.pixel(1, 1)) / 2 &&
                !editor.find<QToolButton>("preset.day").isChecked());
        const auto thumbnail = [&](const char* name) {
            return editor.find<QToolButton>(name).icon().pixmap(8, 6).toImage().pixel(0, 0);
        };
        EditorDriver::waitFor("the thumbnails", [&] { return qGray(thumbnail("preset.day")) > 100; });

        auto& slider = editor.find<QSlider>("lightHazeSlider");
        const std::size_t steps = editor.session.document().steps().size();
        editor.drag(slider, {5, slider.height() / 2.0}, {slider.width() * 0.8, slider.height() / 2.0});
        QVERIFY((*editor.shown().lighting)->haze > 0.5);
        QCOMPARE(editor.session.document().steps().size(), steps + 1);
        editor.enter("sunAbove", "10");
        QCOMPARE(qRound(sunAnglesOf(editor.studio.lighting().sun.direction).y), 10);
        for (int step = 0; step < 3; ++step) {
            editor.click("render.edit.undo");
        }
        QVERIFY(!editor.shown().lighting && editor.finished() == day);
    }

    void aChangedMaterialShowsAtOnce() {
        Sitting editor;
        const QImage before = editor.finished();
        editor.pickColor(1);
        editor.enter("hexField", "#ff00ff");
        QVERIFY(editor.finished() != before);
    }

    void theCameraIsMovedFocusedSavedAndChosenAgain() {
        Sitting editor;
        const QImage automatic = editor.finished();
        const QPointF middle = editor.view.pictureArea().center();
        editor.drag(editor.view, middle, middle + QPointF(50, 0));
        QCOMPARE(editor.studio.camera().yaw, Camera{}.yaw - 20);
        editor.openTab(1);
        editor.enter("cameraBlur", "0.5");
        const double atTarget = editor.studio.vantage().lens.focus;
        editor.drag(editor.view, middle, middle);
        QVERIFY(editor.studio.vantage().lens.focus < atTarget && editor.studio.vantage().lens.aperture > 0);

        editor.click("render.saveCamera");
        auto& name = editor.find<QInputDialog>();
        QTest::keyClicks(name.findChild<QLineEdit*>(), "<b>hero");
        QTest::keyClick(&name, Qt::Key_Return);
        const QImage hero = editor.finished();
        QVERIFY(hero != automatic && editor.shown().instances->back().marking->camera->aperture > 0);
        editor.menu("view.orbitLeft");
        QVERIFY(editor.finished() != hero);
        editor.menu("view.frameAll");
        QCOMPARE(editor.finished(), automatic);
        editor.choose("cameraChoice", 2);
        QCOMPARE(editor.finished(), hero);
        editor.click("render.deleteCamera");
        QVERIFY(editor.studio.cameras().empty());
        editor.menu("edit.undo");
        QCOMPARE(editor.studio.cameras().at(0).name, "<b>hero");
    }

    void leavingBringsBackTheViewAndThePanels() {
        Sitting editor;
        editor.finished();
        QVERIFY(!editor.layerView.isVisible() && !editor.window.findChild<QToolBar*>("toolbar")->isVisible());
        const Camera before = editor.studio.editingCamera();
        editor.menu("view.top");
        editor.choose("skyKind", 0);
        editor.menu("brush.box");
        QVERIFY(editor.viewport.isVisible() && editor.find("toolbar").isVisible() && editor.layerView.isVisible());
        QVERIFY(editor.viewport.camera() == before && !editor.view.isVisible());
    }

    void aTurntableAndAClipAreSavedAndACancelledPictureIsNot() {
        test::Figure figure = test::Figure::rigged();
        const auto sway = [](GridAsset& asset) {
            asset.instances.toChange()[0].key = "part";
            asset.animations = std::vector<Animation>{
                {.name = "sway", .tracks = {{"part", Channel::Position, {{0}, {0.5, {1, 0, 0, 0}}}}}}};
        };
        figure.project.updateGridAsset(figure.level, sway);
        figure.project.updateGridAsset(figure.object, sway);
        Sitting editor(figure.project);
        editor.finished();
        editor.click("render.saveTurntable");
        editor.enter("framesCount", "3", false);
        editor.click("saveFrames");
        editor.answerFileDialog(editor.path("spin.gif"));
        QCOMPARE(QImageReader(editor.path("spin.gif")).imageCount(), 3);
        editor.click("render.saveClip");
        editor.enter("framesRate", "4", false);
        editor.click("saveFrames");
        editor.answerFileDialog(editor.path("sway.png"));
        QCOMPARE(QDir(editor.path("")).entryList({"sway*"}), QStringList({"sway_0001.png", "sway_0002.png"}));

        editor.session.jobs().setPaused(true);
        editor.click("render.savePicture");
        editor.answerFileDialog(editor.path("never.png"));
        editor.click("cancelJob");
        editor.session.jobs().setPaused(false);
        editor.session.jobs().releaseAll();
        editor.waitForJobs();
        QVERIFY(!QFile::exists(editor.path("never.png")));
    }

    void aPanoramaIsChosenAndAnEmptyLevelHasNoPicture() {
        Sitting editor;
        QImage sky(8, 4, QImage::Format_RGB32);
        sky.fill(Qt::green);
        QVERIFY(sky.save(editor.path("sky.png")));
        editor.finished();
        editor.click("skyImage");
        editor.answerFileDialog(editor.path("sky.png"));
        EditorDriver::waitFor("the sky", [&] { return editor.shown().lighting.has_value(); });
        const QRgb ground = editor.finished().pixel(1, 1);
        QVERIFY(qGreen(ground) > 100 && qRed(ground) < 10);

        Project empty;
        empty.add(namedAsset<Level>("void"));
        editor.open(empty);
        editor.click("workspace.render");
        QVERIFY(editor.finished().isNull());
    }
};

VX_TEST(RenderingTest)
#include "rendering_test.moc"
