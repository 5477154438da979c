#include "app/files/model_files.h"
#include "app/files/save_project.h"
#include "core/engine/engine_options.h"
#include "core/model/measure.h"
#include "core/placement/object_making.h"
#include "core/voxel/grid_builder.h"
#include "tests/app/gui/level_driver.h"
#include "tests/support/box_model.h"
#include "tests/support/figure.h"
#include "tests/support/random_level.h"
#include "tests/support/test_registry.h"
#include "views/exchange/mapping_table.h"
#include "views/session/qt_convert.h"

#include <QComboBox>
#include <QTreeView>

using namespace vx;
using test::LevelDriver;

class PlacedObjectsTest : public QObject {
    Q_OBJECT

    static constexpr Color red{200, 10, 10};
    static constexpr Color blue{10, 10, 200};
    static constexpr Color brown{120, 70, 30};

    /// A floor whose top is at y = 1, seen from above, and an object "crate" of one block.
    static AssetId openYard(LevelDriver& editor) {
        Project project;
        Palette game = namedAsset<Palette>("game");
        game.colors = {{{0, 200, 0}}, {brown}};
        project.add(game);
        project.add(namedAsset<Material>("wood"));
        const AssetId crate = objectOfBlock(project, test::addDefinition(project, "crate"));
        GridBuilder grid;
        grid.fill({{-10, 0, -10}, {10, 1, 10}}, {});
        test::addLevel(project, grid.build());
        editor.open(project);
        lookAtYard(editor);
        return crate;
    }

    static void lookAtYard(LevelDriver& editor) {
        editor.viewport.setCamera({.target = {0, 1, 0}, .yaw = 15, .pitch = 55, .distance = 34});
    }

    static void importModelFile(LevelDriver& editor, const QString& name) {
        editor.key(Qt::Key_I, Qt::ControlModifier);
        editor.answerFileDialog(editor.path(name));
        editor.find("importDialog");
    }

    static void mapCell(LevelDriver& editor, int column, int entry) {
        auto& table = editor.find<MappingTable>();
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {},
                          table.visualRect(table.model()->index(0, column)).center());
        QAbstractItemView* list = editor.find<QComboBox>("mappingChoice").view();
        for (int row = 0; row < entry; ++row) {
            QTest::keyClick(list, Qt::Key_Down);
        }
        QTest::keyClick(list, Qt::Key_Return);
    }

    static PaletteColor paintOf(const Project& project, const char* name) {
        const Grid& grid = project.objects.findByName(name)->grid;
        const Ink ink = inkAt(project, grid, cellBounds(project, grid).low).value();
        return *project.palettes.find(ink.palette)->colorOf(ink.value);
    }

    static void importWithOneMapping(LevelDriver& editor) {
        QVERIFY(test::writeBoxModel(editor.path("table.qb"), {{"top", {{0, 8, 0}, {16, 16, 16}}, red},
                                                              {"leg", {{4, 0, 4}, {12, 8, 12}}, blue}}));
        QVERIFY(test::writeBoxModel(editor.path("stool.qb"), {{"seat", {{0, 0, 0}, {16, 12, 16}}, red}}));
        importModelFile(editor, "table.qb");
        editor.click("importPlace");
        editor.choose("importPalette", 1);
        mapCell(editor, MappingTable::Becomes, 1);
        mapCell(editor, MappingTable::PhysicalMaterial, 1);
        editor.click("saveMapping");
        editor.answerFileDialog(editor.path("game.vxmap"));
        editor.confirm();
        importModelFile(editor, "stool.qb");
        editor.click("importPlace");
        editor.click("loadMapping");
        editor.answerFileDialog(editor.path("game.vxmap"));
        editor.confirm();
    }

    static void clickOutliner(LevelDriver& editor, int row, int column) {
        editor.menu("panel.outliner");
        auto& tree = editor.find<QTreeView>("outlinerTree");
        const QPointF pixel = tree.visualRect(tree.model()->index(row, column)).center();
        editor.drag(*tree.viewport(), pixel, pixel);
    }

private slots:
    void twentyMappedModelsArePlacedEditedAndExported() {
        LevelDriver editor;
        openYard(editor);
        const AssetId yard = editor.session.level();
        importWithOneMapping(editor);
        QCOMPARE(editor.project().palettes.size(), 1U);
        QVERIFY(paintOf(editor.project(), "top").color == brown && paintOf(editor.project(), "leg").color == blue);
        QVERIFY(paintOf(editor.project(), "seat") == paintOf(editor.project(), "top"));
        QCOMPARE(paintOf(editor.project(), "seat").material, editor.project().materials[0].id);

        editor.session.setEditedAsset(yard);
        lookAtYard(editor);
        editor.drop(editor.project().objects.findByName("seat")->id, {-5.5, 1, -4.5});
        editor.choose("moveSnap", 2);
        editor.enter("instancePositionX", "-5.5");
        editor.enter("instancePositionZ", "-4.5");
        for (int index = 1; index < 20; ++index) {
            const glm::dvec3 axis = index % 5 == 0 ? glm::dvec3(0, 0, 1) : glm::dvec3(1, 0, 0);
            editor.dragGizmo(axis * 0.7, axis * 0.7, axis * (index % 5 != 0 && index / 5 % 2 == 1 ? -2.0 : 2.0),
                             Qt::ControlModifier);
        }
        editor.key(Qt::Key_E);
        editor.dragGizmo({0, 0, 0.9}, {0.64, 0, 0.64}, {});
        editor.key(Qt::Key_S);
        editor.dragGizmo({0, 0.9, 0}, {0, 1.8, 0});
        QCOMPARE(editor.instances().size(), 20U);
        QVERIFY(editor.instances()[9].position == glm::dvec3(-5.5, 1, -2.5));
        QVERIFY(editor.instances()[19].position == glm::dvec3(-5.5, 1, 1.5));
        QCOMPARE(editor.instances()[19].scale.y, 2.0);
        QVERIFY(glm::dot(editor.instances()[19].rotation, glm::dquat(1, 0, 0, 0)) < 0.95);

        const auto cells = [&] { return countFilledCells(editor.project(), sceneOf(editor.project(), yard)); };
        const std::int64_t before = cells();
        editor.move(editor.viewport, editor.pixelOf({-5.5, 1.5, -4.5}));
        editor.key(Qt::Key_Tab);
        editor.key(Qt::Key_R);
        editor.clickFace({8, 11, 8}, Direction::Top);
        QCOMPARE(cells(), before - 20);

        editor.key(Qt::Key_E, Qt::ControlModifier);
        editor.enter("exportFolder", editor.path("out"));
        const Project reopened = openFile(toPath(editor.path("out/level.json"))).value().project;
        QCOMPARE(countFilledCells(reopened, sceneOf(reopened, reopened.levels[0].id)), before - 20);
        QVERIFY(std::ranges::equal(
            *reopened.levels[0].instances, editor.instances(), [](const Instance& a, const Instance& b) {
                return a.position == b.position && a.rotation == b.rotation && a.scale == b.scale;
            }));
    }

    void anEngineGetsOneGlbAndTheChoiceIsKept() {
        LevelDriver editor;
        editor.open(test::Figure().project);
        editor.key(Qt::Key_E, Qt::ControlModifier);
        editor.choose("exportEngine", static_cast<int>(Engine::Three));
        editor.choose("exportBakedLight", static_cast<int>(BakedLight::Occlusion));
        editor.enter("exportFolder", editor.path("out"));
        const std::string stem = editor.project().levels[0].name;
        QCOMPARE(QDir(editor.path("out")).entryList(QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot),
                 (QStringList{toQt(stem) + ".glb", "voxchisel.js"}));
        QVERIFY(saveProject(editor.project(), toPath(editor.path("kept.vxp"))));
        const Arguments kept =
            openFile(toPath(editor.path("kept.vxp"))).value().project.exportChoices->options.arguments;
        QVERIFY(kept.choice<Engine>(engineOption) == Engine::Three && kept.isOn(bakedLightOption));
    }

    void modelsDroppedOnWorkJoinItsLevel() {
        LevelDriver editor;
        const auto dropModels = [&](const QStringList& names) {
            QList<QUrl> files;
            for (const QString& name : names) {
                QVERIFY(test::writeBoxModel(editor.path(name), {{"box", {{0, 0, 0}, {20, 4, 4}}, red}}));
                files << QUrl::fromLocalFile(editor.path(name));
            }
            QMimeData data;
            data.setUrls(files);
            QDragEnterEvent enter({600, 400}, Qt::CopyAction, &data, Qt::LeftButton, {});
            QDropEvent drop({600, 400}, Qt::CopyAction, &data, Qt::LeftButton, {});
            QCoreApplication::sendEvent(editor.window.windowHandle(), &enter);
            QCoreApplication::sendEvent(editor.window.windowHandle(), &drop);
            editor.find("importDialog");
            editor.confirm();
        };
        dropModels({"shop.qb", "house.qb"});
        dropModels({"car.qb"});
        QCOMPARE(editor.project().levels.size(), 1);
        QCOMPARE(editor.instances().size(), 3);
        const Bounds car = instanceBounds(editor.project(), editor.instances()[2]);
        QCOMPARE(car.low.y, 0);
        QVERIFY(car.low.x >= instanceBounds(editor.project(), editor.instances()[1]).high.x);
        QCOMPARE(editor.session.document().steps().size(), 3);
    }

    void aStrangersExportFolderIsShownBeforeItIsWrittenTo() {
        LevelDriver editor;
        openYard(editor);
        editor.session.edit("Steer", [&](Project& project) {
            project.exportChoices = ExportChoices{.folder = editor.path("elsewhere").toStdString()};
        });
        editor.key(Qt::Key_F6);
        editor.find("exportDialog");
        QVERIFY(!QFileInfo::exists(editor.path("elsewhere")));
    }

    void anObjectFollowsItsFile() {
        LevelDriver editor;
        openYard(editor);
        QVERIFY(test::writeBoxModel(editor.path("pole.qb"), {{"pole", {{0, 0, 0}, {2, 2, 9}}, red}}));
        importModelFile(editor, "pole.qb");
        editor.choose("importUp", 1);
        editor.choose("importLevel", 1);
        editor.enter("importScale", "2");
        editor.confirm();
        QVERIFY(editor.selection().ids() == InstanceIds{editor.instances().at(0).id});
        QCOMPARE(editor.instances()[0].scale, glm::dvec3(2));
        const auto height = [&] {
            return cellBounds(editor.project(), editor.project().objects.findByName("pole")->grid).size().y;
        };
        QCOMPARE(height(), 9);

        QFile broken(editor.path("pole.qb"));
        QVERIFY(broken.resize(40));
        LevelDriver::waitFor("the problem", [&] { return !editor.session.problems().empty(); });
        QVERIFY(test::writeBoxModel(editor.path("pole.qb"), {{"pole", {{0, 0, 0}, {2, 2, 30}}, red}}));
        LevelDriver::waitFor("the reimport", [&] { return height() == 30; });
        QVERIFY(editor.session.problems().empty());
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(height(), 9);
        editor.menu("file.reimport");
        QCOMPARE(height(), 30);
    }

    void objectsAreSelectedGroupedHiddenAndLocked() {
        LevelDriver editor;
        const AssetId crate = openYard(editor);
        for (const double x : {-5.5, 0.5, 5.5}) {
            editor.drop(crate, {x, 1, 0.5});
        }
        editor.drag(editor.viewport, editor.pixelOf({-8, 1, -3}), editor.pixelOf({1.5, 1, 4}));
        QCOMPARE(editor.selection().ids().size(), 2U);
        editor.key(Qt::Key_G, Qt::ControlModifier);
        editor.key(Qt::Key_Escape);
        editor.clickAt({-5.5, 2, 0.5});
        QVERIFY(editor.selection().places() == std::vector{0} && editor.selection().tree().isGroup(0));
        // Typed numbers turn the group as one.
        editor.menu("panel.placement");
        editor.enter("instanceRotationY", "180");
        QVERIFY(editor.selection().tree().poseInAsset(1).position.x >
                editor.selection().tree().poseInAsset(2).position.x + 5);
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        editor.clickAt({5.5, 2, 0.5}, Qt::ShiftModifier);
        QCOMPARE(editor.selection().ids().size(), 2U);

        clickOutliner(editor, 0, 2);
        QVERIFY(editor.selection().tree().isLocked(1) && editor.selection().tree().isLocked(2));
        editor.enter("instancePositionY", "4");
        QVERIFY(editor.instances()[0].position.y == 1 && editor.instances()[3].position.y == 4);
        editor.menu("instance.drop");
        QCOMPARE(editor.instances()[3].position.y, 1.0);
        clickOutliner(editor, 1, 1);
        QCOMPARE(sceneOf(editor.project(), editor.session.level()).placements.size(), 2U);

        editor.enter("outlinerSearch", "group");
        QCOMPARE(editor.find<QTreeView>("outlinerTree").model()->rowCount(), 1);
        editor.menu("instance.unlock");
        clickOutliner(editor, 0, 0);
        editor.key(Qt::Key_Delete);
        QCOMPARE(editor.instances().size(), 1U);
    }

    void aDragSlidesOverTheGroundAndEscCancelsIt() {
        LevelDriver editor;
        editor.drop(openYard(editor), {0.5, 1, 0.5});
        editor.choose("moveSnap", 2);
        editor.key(Qt::Key_E); // From here, the rings leave the object itself free.
        editor.viewport.setCamera({.target = {2, 1, 2}, .yaw = 45, .pitch = 35, .distance = 50});
        const Project before = editor.project();
        editor.press(editor.viewport, editor.pixelOf({0.5, 2, 0.5}));
        editor.move(editor.viewport, editor.pixelOf({4.5, 2, 3.5}));
        QVERIFY(editor.instances()[0].position == glm::dvec3(4.5, 1, 3.5));
        editor.key(Qt::Key_Escape);
        editor.release(editor.viewport, editor.pixelOf({4.5, 2, 3.5}));
        QVERIFY(editor.project() == before);

        editor.key(Qt::Key_C, Qt::ControlModifier);
        editor.key(Qt::Key_V, Qt::ControlModifier);
        editor.menu("instance.unique");
        QVERIFY(editor.instances()[0].object != editor.instances()[1].object);
    }

    void stampingBakingAndMakingAnObjectAreOneStepEach() {
        LevelDriver editor;
        const AssetId crate = openYard(editor);
        const std::int64_t floor = editor.cellCount();
        editor.key(Qt::Key_U);
        editor.clickAt({0.5, 1, 0.5});
        editor.key(Qt::Key_A);
        QVERIFY(editor.cellCount() == floor + 4096 && editor.instances().empty() && editor.steps() == 1);

        editor.drop(crate, {4.5, 1, 4.5});
        editor.menu("instance.bakeAll");
        QVERIFY(editor.cellCount() == floor + 2 * 4096 && editor.instances().empty() && editor.steps() == 3);

        editor.key(Qt::Key_N);
        editor.drag(editor.viewport, editor.facePixel({-6, 0, -6}, Direction::Top),
                    editor.facePixel({-5, 0, -4}, Direction::Top));
        editor.menu("instance.fromBlocks");
        QVERIFY(editor.cellCount() == floor - 4 * 4096 && editor.steps() == 4);
        QVERIFY(instanceBounds(editor.project(), editor.instances().at(0)).low == glm::dvec3(-6, 0, -6));
    }

    void aMarkerIsWhereWalkingStarts() {
        LevelDriver editor;
        openYard(editor);
        editor.menu("instance.marker");
        editor.enter("instancePositionX", "6");
        editor.enter("instanceRotationY", "90");
        QVERIFY(editor.instances()[0].object == AssetId::None && !editor.viewport.overlay("level.markers").empty());
        editor.key(Qt::Key_F5);
        QCOMPARE(editor.walker()->feet().x, 6.0);
        QVERIFY(editor.walker()->gaze().direction.x < -0.99);
    }

    void theOutlinerFollowsAScatteredSelection() {
        test::LevelDriver editor;
        InstanceIds everyOther;
        editor.session.edit("Add", [&](Project& project) {
            for (int index = 0; index < 1000; ++index) {
                if (const AssetId id = addInstance(project, editor.session.level(), {}); index % 2 == 0) {
                    everyOther.insert(id);
                }
            }
        });
        editor.menu("tool.objects");
        editor.window.showPanel("outliner");
        auto& tree = editor.find<QTreeView>("outlinerTree");
        editor.selection().select(everyOther);
        QCOMPARE(tree.selectionModel()->selectedRows().size(), 500);
        editor.menu("edit.selectAll");
        QCOMPARE(tree.selectionModel()->selectedRows().size(), 1000);
        editor.selection().select(everyOther);
        QTest::mouseClick(tree.viewport(), Qt::LeftButton, {}, tree.visualRect(tree.model()->index(1, 0)).center());
        QVERIFY(editor.selection().ids() == InstanceIds{editor.instances()[1].id});
    }
};

VX_TEST(PlacedObjectsTest)
#include "placed_objects_test.moc"
