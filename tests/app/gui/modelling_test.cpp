#include "app/files/earlier_versions.h"
#include "app/files/open_file.h"
#include "app/gui/document/recovery_writer.h"
#include "core/material/painted_images.h"
#include "core/raster/renderer.h"
#include "core/tools/flood.h"
#include "tests/app/gui/action_counter.h"
#include "tests/app/gui/artworks.h"
#include "tests/app/gui/panel_driver.h"
#include "tests/support/figure.h"
#include "tests/support/test_paths.h"
#include "tests/support/test_registry.h"
#include "views/pixels/pixel_view.h"
#include "views/sculpt/transform_tool.h"
#include "views/session/qt_convert.h"

#include <QDoubleSpinBox>
#include <QFileDialog>
#include <QLabel>
#include <QMenu>
#include <QSettings>
#include <QSlider>
#include <QTabWidget>
#include <QTabletEvent>
#include <QToolButton>

using namespace vx;

class ModellingTest : public QObject {
    Q_OBJECT

    static void clickSwatch(test::EditorDriver& editor, CellValue value, Qt::KeyboardModifiers modifiers = {}) {
        auto& swatches = editor.find<SwatchGrid>("swatches");
        editor.drag(swatches, swatches.areaOf(value).center(), swatches.areaOf(value).center(), modifiers);
    }
    static Image textureOf(const test::EditorDriver& editor) {
        return editor.project().images.texture(imageAt(editor.project(), {editor.project().profiles[0].id})).copy();
    }
    static void dot(test::EditorDriver& editor, glm::ivec2 pixel) {
        auto& view = editor.find<PixelView>();
        editor.drag(view, view.pointOf(pixel), view.pointOf(pixel));
    }
    static std::size_t colorCount(const test::EditorDriver& editor) {
        const auto colors = test::colorsSeen(editor.project(), editor.session.editedAsset());
        return std::set(std::views::values(colors).begin(), std::views::values(colors).end()).size();
    }

private slots:
    void cleanup() { QSettings().clear(); }

    void aShirtIsShadedInFiveSteps() {
        test::EditorDriver editor;
        const test::Figure figure;
        editor.open(figure.project, figure.object);
        const auto before = test::colorsSeen(figure.project, figure.object);
        const test::ActionCounter steps;
        clickSwatch(editor, 1);
        clickSwatch(editor, 3, Qt::ShiftModifier);
        editor.key(Qt::Key_G);
        editor.key(Qt::Key_K);
        editor.clickFace({0, 12, 0}, Direction::Forward);
        QCOMPARE(steps.count, 5);

        std::map<CellValue, int> shades;
        const auto after = test::colorsSeen(editor.project(), figure.object);
        QCOMPARE(after.size(), before.size());
        for (const auto& [at, color] : after) {
            const glm::ivec3 cell(at[0], at[1], at[2]);
            const bool isShirt = test::Figure::limbs.back().cells.contains(cell);
            QVERIFY(isShirt || color == before.at(at));
            shades[isShirt ? editor.cell(cell) : 1] += isShirt ? 1 : 0;
        }
        QVERIFY(shades.size() == 3 && shades[1] > 15 && shades[2] > 15 && shades[3] > 15);
    }

    void anArmIsLassoedAndTurnedInFourSteps() {
        test::EditorDriver editor;
        const test::Figure figure;
        editor.open(figure.project, figure.object);
        editor.viewport.setCamera({.target = {0, 0.6, 0}, .yaw = 0, .pitch = 0, .distance = 3, .orthographic = true});
        const test::ActionCounter steps;
        editor.key(Qt::Key_N, Qt::ShiftModifier);
        test::dragThrough(editor, {{3, 17, 1}, {6, 17, 1}, {7, 12, 1}, {6, 8.5, 1}, {3, 8.5, 1}});
        QVERIFY(*editor.tools.selection().positions == VoxelSet(test::Figure::limbs[3].cells));
        editor.key(Qt::Key_E);
        const Gizmo rings = test::partOf<TransformTool>(editor.window).gizmo();
        const auto onRing = [&](double degrees) {
            return 16.0 *
                   (rings.center +
                    0.9 * rings.size * glm::dvec3(std::cos(glm::radians(degrees)), std::sin(glm::radians(degrees)), 0));
        };
        test::dragThrough(editor, {onRing(-60), onRing(-45), onRing(-29)});
        QCOMPARE(steps.count, 4);

        // It swings out from the shoulder, front and back alike.
        const glm::dmat4& turn = editor.tools.selection().floating->transform;
        QVERIFY(std::abs(turn[0].y - 0.5) < 1e-6);
        for (const int z : {-1, 0}) {
            QVERIFY(editor.cell({6, 10, z}) == 4 && editor.cell({4, 14, z}) == 4 &&
                    editor.cell({3, 9, z}) == emptyCell && editor.cell({2, 12, z}) == 7);
        }
        test::dragThrough(editor, {onRing(-29), onRing(-45), onRing(-60)});
        QVERIFY(test::colorsSeen(editor.project(), figure.object) == test::colorsSeen(figure.project, figure.object));
    }

    void aTreeIsModelled() {
        test::EditorDriver editor;
        test::modelTree(editor);
        const Box frame = editor.tools.frame();
        QVERIFY2(frame.size().y >= 64 && frame.size().y <= 70 && frame.size().x > 45,
                 qPrintable(QString::number(frame.size().y)));
        const auto whole = connectedUnits(editor.tools.context(false), {8, 2, 8}, false, {});
        QVERIFY(whole->count() > editor.cellCount() * 99 / 100);
        QVERIFY(colorCount(editor) >= 10);
    }

    void aRockIsModelled() {
        test::EditorDriver editor;
        test::modelRock(editor);
        QVERIFY(editor.cellCount() > 8000 && editor.tools.frame().size().x > 45);
        QVERIFY(colorCount(editor) >= 8);
        while (editor.session.document().canUndo()) {
            editor.session.document().undo();
        }
        QCOMPARE(editor.cellCount(), 0);
    }

    void aBrickBlockIsPaintedFromNothing() {
        test::EditorDriver editor;
        test::paintBrickBlock(editor);
        const Image painted = textureOf(editor);
        const auto isMortar = [&](int x, int y) { return painted.at(x, y).b < 105; };
        for (int x = 0; x < 16; ++x) {
            QCOMPARE(isMortar(x, 1), x % 8 == 5);
            QCOMPARE(isMortar(x, 5), x % 8 == 1);
            QVERIFY(isMortar(x, 15));
        }
        QVERIFY(painted.at(3, 11).g > painted.at(3, 11).b + 20); // The moss, from the 3D view.

        // Before any save, it is in the recovery data and in exports.
        test::EditorDriver::waitFor("the recovery data", [&] {
            const auto folders = RecoveryFolder::all();
            const Result<OpenedFile> kept = folders.empty() ? fail("") : openFile(toPath(folders[0].project()));
            return kept && !kept->project.profiles.empty() &&
                   kept->project.images.texture(imageAt(kept->project, {kept->project.profiles[0].id})).copy() ==
                       painted;
        });
        editor.menu("file.exportAs");
        editor.answerFileDialog(editor.path("bricks.json"));
        const Project exported = openFile(toPath(editor.path("bricks.json")))->project;
        QVERIFY(exported.images.texture(imageAt(exported, {exported.profiles[0].id})).copy() == painted);

        editor.key(Qt::Key_S, Qt::ControlModifier);
        editor.answerFileDialog(editor.path("wall.vxp"));
        const Project saved = openFile(toPath(editor.path("wall.vxp")))->project;
        QVERIFY(saved.images.painted().empty() && !editor.window.isWindowModified());
        QCOMPARE(toQt(imageAt(saved, {saved.profiles[0].id}).path), editor.path("wall_images/stone bricks.png"));
        QVERIFY(saved.images.texture(imageAt(saved, {saved.profiles[0].id})).copy() == painted);
    }

    void paintReachesAFileOnlyOnSave_data() {
        QTest::addColumn<QString>("image");
        QTest::addColumn<QString>("written");
        QTest::newRow("own") << "game/art/wall.png" << "game/art/wall.png";
        QTest::newRow("outside") << "library/wall.png" << "game/world_images/wall.png";
        QTest::newRow("jpeg") << "game/wall.jpg" << "game/world_images/wall.png";
    }

    void paintReachesAFileOnlyOnSave() {
        QFETCH(const QString, image);
        QFETCH(const QString, written);
        test::PanelDriver editor;
        QDir().mkpath(editor.path("game"));
        Project project = test::Figure().project;
        auto profile = namedAsset<Profile>("wall");
        setProfileImage(profile, {}, {editor.writeImage(image, Qt::black).toStdString()});
        auto block = namedAsset<Definition>("wall");
        block.profile = project.add(profile);
        editor.open(project, project.add(block));
        test::EditorDriver::waitFor("the image", [&] { return textureOf(editor).width == 16; });
        editor.key(Qt::Key_A, Qt::ShiftModifier);
        dot(editor, {3, 4});
        const QColor red(200, 0, 0);
        QVERIFY(textureOf(editor).at(3, 4) == fromQt(red));
        QCOMPARE(QImage(editor.path(image)).pixelColor(3, 4), QColor(Qt::black));

        editor.key(Qt::Key_S, Qt::ControlModifier);
        editor.answerFileDialog(editor.path("game/world.vxp"));
        QCOMPARE(QImage(editor.path(written)).pixelColor(3, 4), red);
        QCOMPARE(QImage(editor.path(image)).pixelColor(3, 4), image == written ? red : QColor(Qt::black));
        QCOMPARE(earlierVersionsOf(toPath(editor.path(written))).size(), image == written ? 1U : 0U);

        // Undo goes back past the save, and the next save follows.
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(textureOf(editor).at(3, 4) == Color({0, 0, 0}));
        editor.key(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(QImage(editor.path(written)).pixelColor(3, 4), QColor(Qt::black));
        editor.key(Qt::Key_Y, Qt::ControlModifier);
        QVERIFY(textureOf(editor).at(3, 4) == fromQt(red));
    }

    void aReferenceImageIsShownKeptAndNeverExported() {
        test::PanelDriver editor;
        const test::Figure figure;
        editor.open(figure.project, figure.object);
        editor.viewport.setCamera({.target = {0, 0.6, 0}, .yaw = 0, .pitch = 0, .distance = 3, .orthographic = true});
        editor.menu("view.addReference");
        editor.answerFileDialog(editor.writeImage("sketch.png", Qt::magenta));
        editor.find<QSlider>("referenceOpacity").setValue(100);
        editor.waitForPicture();
        const auto seenAt = [&](glm::dvec3 cell) {
            return editor.viewport.grab().toImage().pixelColor(editor.viewport.pixelOf(cell / 16.0)->toPoint());
        };
        QVERIFY(seenAt({7, 4, 0}).red() > 240 && seenAt({7, 4, 0}).green() < 20);
        QVERIFY(seenAt({0.5, 12.5, 0}).green() > 40); // The figure stands in front.

        editor.menu("file.exportAs");
        editor.answerFileDialog(editor.path("figure.json"));
        QVERIFY(openFile(toPath(editor.path("figure.json")))->project.objects[0].references.empty());
        editor.key(Qt::Key_S, Qt::ControlModifier);
        editor.answerFileDialog(editor.path("figure.vxp"));
        QVERIFY(openFile(toPath(editor.path("figure.vxp")))->project.objects[0].references ==
                editor.project().objects[0].references);

        editor.menu("file.exportAs"); // It starts on the format of the last time.
        QVERIFY(editor.find<QFileDialog>().selectedNameFilter().contains("json"));
    }

    void aDialogPreviewsAndCancelsWithoutATrace() {
        test::EditorDriver editor;
        const test::Figure figure;
        editor.open(figure.project, figure.object);
        const std::int64_t cells = editor.cellCount();
        editor.key(Qt::Key_A, Qt::ControlModifier);
        editor.menu("selection.row");
        test::EditorDriver::waitFor("the preview", [&] { return editor.cellCount() == 4 * cells; });
        editor.key(Qt::Key_Escape);
        QVERIFY(editor.project() == figure.project);
        editor.menu("selection.row");
        editor.enter("commandCount", "3");
        QCOMPARE(editor.cellCount(), 3 * cells);
        QCOMPARE(editor.session.document().steps().size(), 2U);
    }

    void textIsLaidOnAFace() {
        test::EditorDriver editor;
        editor.menu("assets.new.shape");
        editor.menu("mode.erase");
        editor.menu("pattern.text");
        editor.enter("lettering", "L");
        editor.clickFace({8, 8, 15}, Direction::Forward);
        VoxelSet carved(editor.tools.frame());
        carved.erase(editor.tools.canvas().filledIn(editor.tools.frame()));
        const Box letter = carved.bounds();
        QVERIFY(letter.size().z == 1 && letter.size().y > 5 && letter.high.z == 16);
        QVERIFY(carved.contains({letter.low.x, letter.high.y - 1, 15}) &&
                carved.contains({letter.high.x - 1, letter.low.y, 15}) && !carved.contains(letter.high - 1));
    }

    void mirrorsStartAtThePivotAndMoveByHalfCells() {
        test::EditorDriver editor;
        editor.menu("file.newModel");
        editor.key(Qt::Key_1);
        editor.clickOnLayer({5, 0, 3});
        QVERIFY(editor.cell({10, 0, 3}) != emptyCell);
        QMenu* menu = editor.find<QToolButton>("symmetry").menu();
        menu->popup({});
        auto* centre = menu->findChild<QDoubleSpinBox*>("mirrorCentreX");
        centre->selectAll();
        QTest::keyClicks(centre, "6.5");
        menu->close();
        editor.clickOnLayer({5, 0, 5});
        QVERIFY(editor.cell({7, 0, 5}) != emptyCell);
        QVERIFY(editor.find<QLabel>("editedUsers").text().startsWith("6 × 1 × 3 · 4 voxels"));
    }

    void sprayGivesTheModeBack() {
        test::EditorDriver editor;
        editor.menu("assets.new.shape");
        editor.key(Qt::Key_Y);
        QCOMPARE(editor.tools.settings().mode, Mode::Paint);
        editor.key(Qt::Key_B);
        QCOMPARE(editor.tools.settings().mode, Mode::Add);
    }

    void unsavedPaintIsRecovered() {
        test::EditorDriver editor;
        const Project kept = openFile(test::sourceFolder() / "tests/frozen/v2/recovered.vxp")->project;
        test::partOf<ProjectFile>(editor.window).resume({}, {}, "wall", kept);
        QVERIFY(textureOf(editor).at(0, 0) == Color({128, 128, 255}));
        editor.key(Qt::Key_S, Qt::ControlModifier);
        editor.answerFileDialog(editor.path("wall.vxp"));
        QCOMPARE(QImage(editor.path("wall_images/wall.png")).pixelColor(0, 0), QColor(128, 128, 255));
    }

    void aVoxPaletteHasEightColumnsAndASliderMakesGlass() {
        test::EditorDriver editor;
        test::Figure figure;
        figure.project.palettes.update(figure.project.palettes[0].id, [](Palette& palette) {
            palette.colors.resize(255);
            palette.colors[0].vox.index = 1;
        });
        editor.open(figure.project, figure.object);
        const auto& swatches = editor.find<SwatchGrid>("swatches");
        QVERIFY(swatches.areaOf(9).left() == swatches.areaOf(1).left() &&
                swatches.areaOf(8).top() == swatches.areaOf(1).top());
        editor.find<QTabWidget>("colorEditor").setCurrentIndex(1);
        QWidget& slider = editor.find("colorOpacitySlider");
        editor.waitForJobs(); // And for the layout.
        editor.drag(slider, {slider.width() - 5.0, slider.height() / 2.0}, {-20, slider.height() / 2.0});
        QCOMPARE(editor.project().palettes[0].colors[0].finish.opacity, 0);

        // Even glass that is all but clear shows in a thumbnail.
        editor.enter("colorOpacity", "0.02");
        Project pane = editor.project();
        putGrid(pane, figure.object, {});
        CanvasEditor cells({pane, figure.object, Unit::Cell});
        cells.set(Box{{}, glm::ivec3(8)}, Ink{1, pane.palettes[0].id});
        pane = cells.build();
        QVERIFY(renderThumbnail(pane, sceneOf(pane, figure.object), 32, 32)->at(16, 20).a > 25);
    }

    void aNewProjectStartsWithTheDefaultCamera() {
        test::EditorDriver editor;
        editor.viewport.setCamera({.yaw = 200, .pitch = -40, .orthographic = true});
        editor.menu("file.newModel");
        QVERIFY(editor.viewport.camera().yaw == Camera().yaw && !editor.viewport.camera().orthographic);
    }

    void aLightHandOnThePenMakesTheBrushSmaller() {
        test::EditorDriver editor;
        editor.menu("file.newModel");
        editor.enter("brushSize", "8");
        const QPointingDevice pen("pen", 1, QInputDevice::DeviceType::Stylus, QPointingDevice::PointerType::Pen,
                                  QInputDevice::Capability::Pressure, 1, 1);
        QTabletEvent press(QEvent::TabletPress, &pen, {}, {}, 0.25, 0, 0, 0, 0, 0, {}, Qt::LeftButton, Qt::LeftButton);
        QCoreApplication::sendEvent(&editor.layerView, &press);
        QVERIFY(!press.isAccepted()); // Or Qt would send no mouse event after it.
        editor.clickOnLayer({5, 0, 5});
        QCOMPARE(editor.cellCount(), 4);
    }
};

VX_TEST(ModellingTest)
#include "modelling_test.moc"
