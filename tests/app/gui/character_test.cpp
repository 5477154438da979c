#include "app/files/open_file.h"
#include "core/animation/keys.h"
#include "core/placement/instances.h"
#include "core/placement/rotations.h"
#include "tests/app/gui/action_counter.h"
#include "tests/app/gui/level_driver.h"
#include "tests/support/box_model.h"
#include "tests/support/figure.h"
#include "tests/support/test_paths.h"
#include "tests/support/test_registry.h"
#include "views/animate/key_sheet.h"

#include <QMessageBox>

using namespace vx;

class CharacterTest : public QObject {
    Q_OBJECT

    static const Object& figureIn(const test::EditorDriver& editor) {
        return *editor.project().objects.find(editor.session.holder());
    }
    static Instance shownPart(const test::EditorDriver& editor, const char* name) {
        return *std::ranges::find(*editor.session.view().posed.objects.find(editor.session.holder())->instances, name,
                                  &Instance::name);
    }
    static void clickOn(test::EditorDriver& editor, QWidget& widget, QPointF at) { editor.drag(widget, at, at); }
    static void clickOn(test::EditorDriver& editor, const QString& name) {
        QWidget& widget = editor.find(name);
        clickOn(editor, widget, QPointF(std::min(10, widget.width() / 2), widget.height() / 2.0));
    }
    static void seek(test::EditorDriver& editor, double time) {
        auto& sheet = editor.find<KeySheet>();
        clickOn(editor, *sheet.viewport(), sheet.pixelOf(time, -1));
    }
    static void pull(test::LevelDriver& editor, glm::dvec3 cell, glm::dvec3 to) {
        editor.drag(editor.viewport, editor.pixelOf(cell / 16.0), editor.pixelOf(to / 16.0));
    }
    static void doubleClick(test::LevelDriver& editor, glm::dvec3 cell) {
        QTest::mouseDClick(editor.window.windowHandle(), Qt::LeftButton, {},
                           editor.viewport.mapTo(&editor.window, editor.pixelOf(cell / 16.0).toPoint()));
        editor.waitForJobs();
    }

private slots:
    void aFigureWalksWithinFortyActions() {
        test::LevelDriver editor;
        editor.menu("file.newModel");
        // Two corners of each, in the order in which they are split.
        const auto limbs =
            std::to_array<std::tuple<const char*, glm::ivec3, glm::ivec3>>({{"left leg", {9, 0, 8}, {10, 5, 8}},
                                                                            {"right leg", {5, 0, 8}, {6, 5, 8}},
                                                                            {"left arm", {11, 6, 8}, {12, 11, 8}},
                                                                            {"right arm", {3, 6, 8}, {4, 11, 8}},
                                                                            {"head", {6, 12, 8}, {9, 15, 8}},
                                                                            {"body", {5, 6, 8}, {10, 11, 8}}});
        editor.menu("layer.z");
        editor.key(Qt::Key_B);
        for (const int layer : {7, 8}) {
            editor.tools.setLayer({2, layer});
            for (const auto& [name, from, to] : limbs) {
                editor.dragOnLayer(from, to);
            }
        }
        editor.menu("view.frameAll");
        const auto whole = test::colorsSeen(editor.project(), editor.session.editedAsset());
        QCOMPARE(whole.size(), 2U * (4 * 12 + 16 + 36));

        const test::ActionCounter actions;
        editor.key(Qt::Key_N);
        clickOn(editor, "brushThrough");
        for (const auto& [name, from, to] : limbs) {
            editor.drag(editor.viewport, editor.facePixel(from, Direction::Forward),
                        editor.facePixel(to, Direction::Forward));
            editor.key(Qt::Key_P, Qt::ControlModifier);
            QTest::keyClicks(&editor.find("name"), name);
            editor.key(Qt::Key_Return);
        }
        QCOMPARE(figureIn(editor).instances->size(), 6U);
        QCOMPARE(shownPart(editor, "left leg").depth, 1);

        // The joints begin where the parts touch. That of the body goes up between the hips.
        editor.key(Qt::Key_P, Qt::ShiftModifier);
        editor.clickAt(glm::dvec3(8, 10, 9) / 16.0);
        const glm::dvec3 joint = shownPart(editor, "body").position;
        editor.dragGizmo({0, 0.8, 0}, {0, 0.8, 0}, {0, 0.5 / 16, 0});
        QVERIFY(shownPart(editor, "body").position == joint + glm::dvec3(0, 0.5 / 16, 0));
        QVERIFY(test::colorsSeen(editor.project(), editor.session.holder()) == whole);

        clickOn(editor, "workspace.animate");
        editor.key(Qt::Key_3, Qt::KeypadModifier);
        pull(editor, {13, 6.5, 8}, {13, 7.5, 5});
        pull(editor, {11, 0.5, 8}, {11, 1.5, 11});
        editor.key(Qt::Key_3, Qt::KeypadModifier | Qt::ControlModifier);
        pull(editor, {3, 6.5, 8}, {3, 7.5, 11});
        pull(editor, {5, 0.5, 8}, {5, 1.5, 5});
        editor.key(Qt::Key_C, Qt::ShiftModifier);
        seek(editor, 0.5);
        editor.key(Qt::Key_M, Qt::ShiftModifier);
        clickOn(editor, "pose.closeLoop");
        clickOn(editor, "time.play");
        test::EditorDriver::waitFor("the loop", [&] { return editor.session.stage().playhead.time < 0.4; });
        QVERIFY2(actions.count >= 30 && actions.count <= 40, qPrintable(QString::number(actions.count)));
        qInfo("%d clicks, drags and keys", actions.count);
        clickOn(editor, "time.play");

        for (const auto& [time, sign] : {std::pair(0.0, 1), {0.5, -1}, {1.0, 1}}) {
            seek(editor, time);
            for (const auto& [name, forward] :
                 {std::pair("left leg", 1), {"right leg", -1}, {"left arm", -1}, {"right arm", 1}}) {
                QVERIFY2((shownPart(editor, name).rotation * glm::dvec3(0, -1, 0)).z * forward * sign > 0.4, name);
            }
        }
        editor.menu("file.exportAs");
        editor.answerFileDialog(editor.path("walk.glb"));
        editor.find("formatOptions");
        editor.key(Qt::Key_Return);
        QFile file(editor.path("walk.glb"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QByteArray glb = file.readAll();
        QVERIFY(glb.contains("animations") && glb.contains("left leg"));

        while (!figureIn(editor).instances->empty()) {
            editor.key(Qt::Key_Z, Qt::ControlModifier);
        }
        QVERIFY(test::colorsSeen(editor.project(), editor.session.holder()) == whole);
    }

    void aTurnedPartIsEditedWhereItStands() {
        test::LevelDriver editor;
        test::Figure figure = test::Figure::rigged();
        changeInstances(figure.project, figure.object, {figure.part("head")},
                        [](Instance& head) { head.rotation = fromEulerAngles({0, 25, 10}); });
        editor.open(figure.project, figure.object);
        const Camera camera = editor.viewport.camera();
        doubleClick(editor, {0, 18, 2});
        QCOMPARE(editor.session.editedAsset(), figure.project.objects.findByName("head")->id);
        QVERIFY(editor.project() == figure.project);
        QVERIFY(editor.viewport.camera() == camera);
        editor.clickFace({1, 18, 1}, Direction::Forward);
        QVERIFY(editor.cell({1, 18, 2}) != emptyCell);
        QCOMPARE(editor.cellCount(), 65);

        editor.clickAt(glm::dvec3(4, 11, 1) / 16.0);
        QCOMPARE(editor.session.editedAsset(), figure.project.objects.findByName("left arm")->id);
        QCOMPARE(editor.steps(), 1U);
        editor.key(Qt::Key_Tab);
        QCOMPARE(editor.session.editedAsset(), figure.object);
    }

    void paintRunsAcrossAllParts() {
        test::LevelDriver editor;
        const test::Figure figure = test::Figure::rigged();
        editor.open(figure.project, figure.object);
        editor.session.setColor(figure.project.palettes[0].id, 1);
        editor.key(Qt::Key_B);
        editor.key(Qt::Key_G);
        editor.key(Qt::Key_G, Qt::ShiftModifier);
        pull(editor, {-4.5, 10.5, 1}, {4.5, 10.5, 1});
        const auto colors = test::colorsSeen(editor.project(), figure.object);
        for (int x = -5; x < 5; ++x) {
            QCOMPARE(colors.at({x, 10, 0}), (Color{200, 0, 0}).packed());
        }
        QCOMPARE(editor.steps(), 1U);
    }

    void keysAreDraggedCopiedAndDeleted() {
        test::LevelDriver editor;
        test::Figure figure = test::Figure::rigged();
        keyPose(figure.project, {figure.object, "idle", 0.2}, {figure.part("head")});
        editor.open(figure.project, figure.object);
        editor.click("workspace.animate");
        auto& sheet = editor.find<KeySheet>();
        const auto times = [&] {
            std::vector<double> all;
            std::ranges::transform(marksOf(figureIn(editor).animations->at(0)), std::back_inserter(all),
                                   &KeyMark::time);
            return all;
        };
        QCOMPARE(times(), std::vector({0.0, 0.2}));
        editor.drag(*sheet.viewport(), sheet.pixelOf(0.2, 0), sheet.pixelOf(0.4, 0));
        QCOMPARE(times(), std::vector({0.0, 0.4}));
        editor.drag(*sheet.viewport(), sheet.pixelOf(0.4, 0), sheet.pixelOf(0.6, 0), Qt::ControlModifier);
        editor.key(Qt::Key_C, Qt::ControlModifier);
        editor.key(Qt::Key_Delete);
        seek(editor, 0.9);
        editor.key(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(times(), std::vector({0.0, 0.4, 0.9}));
        editor.click("ease.step");
        QCOMPARE(figureIn(editor).animations->at(0).tracks[0].keys[2].easing, Easing::Step);
        QCOMPARE(editor.steps(), 5U);
    }

    void eachFrameIsDrawnByItself() {
        test::LevelDriver editor;
        const test::Figure figure;
        editor.open(figure.project, figure.object);
        const std::int64_t cells = editor.cellCount();
        editor.click("workspace.animate");
        editor.key(Qt::Key_F, Qt::ShiftModifier);
        editor.clickFace({0, 19, 0}, Direction::Top);
        QCOMPARE(editor.cellCount(), cells + 1);
        editor.key(Qt::Key_Comma);
        QCOMPARE(editor.cellCount(), cells);
        editor.click("frame.later");
        editor.key(Qt::Key_Comma);
        QCOMPARE(editor.cellCount(), cells + 1);
    }

    void playbackMeshesNothing() {
        test::LevelDriver editor;
        editor.open(openFile(test::sourceFolder() / "resources/starter/starter.vxp")->project);
        for (const char* name : {"knight", "campfire"}) {
            editor.session.setEditedAsset(editor.project().objects.findByName(name)->id);
            editor.click("workspace.animate");
            for (const int pass : {0, 1}) { // Each frame of the fire is meshed once.
                editor.viewport.takeRebuiltRegions();
                QImage last;
                for (const double time : {0.0, 0.1, 0.2, 0.3}) {
                    seek(editor, time);
                    editor.waitForPicture();
                    QVERIFY(std::exchange(last, editor.viewport.picture()) != editor.viewport.picture());
                }
                QVERIFY(pass == 0 || editor.viewport.takeRebuiltRegions().empty());
            }
        }
    }

    void aModelIsSavedToItsOwnFileWhileThatCanHoldIt() {
        test::LevelDriver editor;
        const QString path = editor.path("box.qb");
        QVERIFY(test::writeBoxModel(path, {{"box", {{0, 0, 0}, {4, 4, 4}}, {200, 0, 0}}}));
        const auto cellsOnDisk = [&] {
            const Project project = openFile(toPath(path))->project;
            return test::colorsSeen(project, project.levels[0].id).size();
        };
        editor.openFile(path);
        editor.clickFace({1, 3, 1}, Direction::Top);
        editor.key(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(!editor.window.isWindowModified());
        QCOMPARE(cellsOnDisk(), 65U);

        editor.clickFace({3, 3, 3}, Direction::Top);
        editor.session.edit("Mark",
                            [](Project& project) { addInstance(project, project.levels[0].id, {.name = "spawn"}); });
        editor.key(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(editor.find<QMessageBox>("saveAsProject").text().contains("markers"));
        editor.click("asProject");
        editor.answerFileDialog(editor.path("box.vxp"));
        QCOMPARE(cellsOnDisk(), 65U);
        QCOMPARE(openFile(toPath(editor.path("box.vxp")))->project.levels[0].instances->size(), 2U);
    }
};

VX_TEST(CharacterTest)
#include "character_test.moc"
