#include "app/files/export_files.h"
#include "core/placement/markers.h"
#include "tests/app/gui/level_works.h"
#include "tests/support/layered_sample.h"
#include "tests/support/random_level.h"
#include "tests/support/test_registry.h"
#include "views/level/walk_display.h"
#include "views/session/qt_convert.h"

#include <QMenu>
#include <QPushButton>
#include <QScrollBar>

using namespace vx;
using test::LevelDriver;

class LevelDesignTest : public QObject {
    Q_OBJECT

    /// Ground whose top is at y = 1, and a plain definition of each name.
    static void openYard(LevelDriver& editor, const std::vector<std::string>& names) {
        Project project;
        GridBuilder grid;
        grid.fill({{0, 0, 0}, {16, 1, 16}}, {test::addDefinition(project, "soil")});
        for (const std::string& name : names) {
            test::addDefinition(project, name);
        }
        test::addLevel(project, grid.build());
        editor.open(project);
        editor.viewport.setCamera({.target = {8, 1, 8}, .yaw = 0, .pitch = 85, .distance = 32});
    }

    static bool isFilled(const LevelDriver& editor, glm::ivec3 block, glm::ivec3 cell) {
        return editor.cell(16 * block + cell) != emptyCell;
    }

    static QColor shownAt(LevelDriver& editor, glm::dvec3 point) {
        editor.viewport.setOverlay("weights.brush", {});
        editor.waitForPicture();
        return editor.viewport.picture().pixelColor(editor.pixelOf(point).toPoint());
    }

private slots:
    void aHillASiteAndARoadTakeFewStepsAndTheRoadCanBeWalked() {
        LevelDriver editor;
        const test::RoadWorks works = test::buildRoadToHill(editor);
        QVERIFY(works.actions <= 12);
        const auto heightAt = [&](glm::dvec2 at) { return test::groundAt(editor, at); };
        QVERIFY(heightAt(works.road.back()) > works.hillBefore + 3);
        for (const glm::dvec2 aside : {glm::dvec2(-4, 3), {-5, -2}, {-2, 5}}) {
            QCOMPARE(heightAt(works.road.front() + aside), heightAt(works.road.front()));
        }

        // The walker's own physics, in steps of a fixed length, so that the clock plays no part.
        const SolidCells world(editor.project(), sceneOf(editor.project(), editor.level().id));
        glm::dvec3 feet(works.road.front().x, heightAt(works.road.front()), works.road.front().y);
        for (const glm::dvec2 goal : works.road) {
            const auto way = [&] { return goal - glm::dvec2(feet.x, feet.z); };
            for (int step = 0; glm::length(way()) > 0.3; ++step) {
                QVERIFY(step < 20);
                Walker walker(world, feet, glm::degrees(std::atan2(-way().x, -way().y)));
                for (int tick = 0; tick < 8 && glm::length(way()) > 0.3; ++tick) {
                    walker.advance(world, {.forward = 1}, 0.02);
                    feet = walker.feet();
                }
            }
        }
        QVERIFY(feet.y > works.hillBefore + 3);
    }

    void aPathCanBeTakenBackAndCancelled() {
        LevelDriver editor;
        openYard(editor, {"cobble"});
        const Project before = editor.project();
        editor.menu("terrain.road");
        for (const glm::dvec3 point : {glm::dvec3(2, 1, 2), {12, 1, 2}, {12, 1, 12}}) {
            editor.clickAt(point);
        }
        const auto isPaved = [&](glm::ivec3 at) {
            return editor.level().grid.blockAt(at)->definition == before.definitions[1].id;
        };
        QVERIFY(isPaved({11, 0, 2}));
        editor.key(Qt::Key_Backspace);
        editor.move(editor.viewport, editor.pixelOf({12, 1, 2}));
        QVERIFY(isPaved({11, 0, 2}) && !isPaved({12, 0, 11}));
        editor.key(Qt::Key_Escape);
        QVERIFY(editor.project() == before && editor.steps() == 0);
    }

    void aFencedYardNeedsNoTurnByHand() {
        LevelDriver editor;
        openYard(editor, {"fence", "gate"});
        editor.clickAsset("gate");
        editor.chooseJoining("Gate");
        editor.clickAsset("fence");
        editor.chooseJoining("Fence");
        editor.viewport.setFocus();
        editor.key(Qt::Key_B);
        const auto dragBox = [&](glm::ivec3 from, glm::ivec3 to) {
            editor.drag(editor.viewport, editor.facePixel(from, Direction::Top), editor.facePixel(to, Direction::Top));
        };
        dragBox({3, 0, 3}, {12, 0, 3});
        dragBox({3, 0, 12}, {12, 0, 12});
        dragBox({3, 0, 4}, {3, 0, 11});
        dragBox({12, 0, 4}, {12, 0, 7});
        dragBox({12, 0, 9}, {12, 0, 11});
        editor.clickAsset("gate");
        editor.key(Qt::Key_V);
        editor.clickFace({12, 0, 8}, Direction::Top);
        const auto railsMeet = [&] {
            bool meet = true;
            Box{{2, 1, 2}, {14, 2, 14}}.forEach([&](glm::ivec3 at) {
                for (const auto& [step, cell] : {std::pair(glm::ivec3(1, 0, 0), glm::ivec3(15, 5, 8)),
                                                 {{-1, 0, 0}, {0, 5, 8}},
                                                 {{0, 0, 1}, {8, 5, 15}},
                                                 {{0, 0, -1}, {8, 5, 0}}}) {
                    const Grid& grid = editor.level().grid;
                    meet = meet && isFilled(editor, at, cell) ==
                                       (grid.blockAt(at) != nullptr && grid.blockAt(at + step) != nullptr);
                }
            });
            return meet;
        };
        QCOMPARE(
            editor.level().grid.blocksDifferingFrom(editor.session.document().steps()[0].project.levels[0].grid).size(),
            36U);
        QVERIFY(editor.level().grid.blockAt({12, 1, 8})->definition == editor.project().definitions[2].id);
        QVERIFY(railsMeet());

        const Project whole = editor.project();
        editor.key(Qt::Key_R);
        editor.clickAt({3.5, 2, 3.5});
        QVERIFY(editor.level().grid.blockAt({3, 1, 3}) == nullptr && railsMeet());
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(editor.project() == whole);
    }

    void choosingABlockLeavesTheAssetsWhereTheyAre() {
        LevelDriver editor;
        std::vector<std::string> names(120);
        std::ranges::generate(names, [number = 0]() mutable { return "block " + std::to_string(++number); });
        openYard(editor, names);
        editor.window.showPanel("assets");
        QScrollBar& bar = *editor.find<QListView>("assetList").verticalScrollBar();
        QTRY_VERIFY(bar.maximum() > 200);
        bar.setValue(100);
        editor.choose("brushDefinition", 118);
        QCOMPARE(editor.session.selectedAsset(), editor.session.definition());
        QCOMPARE(bar.value(), 100);
        editor.menu("assets.new.definition");
        QTRY_VERIFY(bar.value() > 200);
    }

    void aHippedRoofNeedsNoTurnByHand() {
        LevelDriver editor;
        openYard(editor, {"roof"});
        editor.clickAsset("roof");
        editor.chooseJoining("Roof");
        editor.viewport.setFocus();
        editor.key(Qt::Key_B);
        for (int course = 0; course < 3; ++course) {
            editor.drag(editor.viewport, editor.facePixel({4 + course, course, 5 + course}, Direction::Top),
                        editor.facePixel({11 - course, course, 9 - course}, Direction::Top));
        }
        Box{{16, 0, 20}, {48, 1, 40}}.forEach([&](glm::ivec3 at) {
            const glm::dvec2 point = (glm::dvec2(at.x, at.z) + 0.25) / 4.0;
            const double inside = std::min({point.x - 4, point.y - 5, 12 - point.x, 10 - point.y});
            QVERIFY(std::abs(test::groundAt(editor, point) - 1 - inside) <= 0.07);
        });
    }

    void aRuleIsMadeByClickingItsGrid() {
        LevelDriver editor;
        openYard(editor, {"moss"});
        editor.clickAsset("soil");
        editor.chooseJoining("Edit Rules…");
        editor.click("addJoinRule");
        for (int click = 0; click < 2; ++click) { // To "None that joins".
            editor.click("neighbour" + QString::number(placeInPattern({1, 0, 0})));
        }
        editor.choose("pieceLook0", 2);
        const AssetId moss = editor.project().definitions[1].id;
        editor.level().grid.forEachBlock([&](glm::ivec3 at, const Block& block) {
            QCOMPARE(block.secondary == moss, at.x % 15 == 0 || at.z % 15 == 0);
        });
        editor.click("ruleTurns");
        QVERIFY(editor.level().grid.blockAt({0, 0, 5})->secondary != moss &&
                editor.level().grid.blockAt({15, 0, 5})->secondary == moss);
    }

    void aCaveWallHasItsOwnLayerInTheViewAndInTheMesh() {
        const test::LayeredSample sample = test::LayeredSample::withCave();
        LevelDriver editor;
        editor.open(sample.project, sample.level);
        editor.session.setSelectedAsset(sample.material);
        editor.menu("tools.paintLayers");
        editor.choose("weightLayer", 1);
        editor.enter("weightStrength", "1");
        editor.viewport.setCamera({.target = {6, 4, 4}, .yaw = 0, .pitch = 0, .distance = 20});
        editor.clickAt({6, 2.5, 4});
        const QColor wall = shownAt(editor, {6, 2.5, 4});
        QVERIFY(wall.red() > 2 * wall.green());
        editor.viewport.setCamera({.target = {6, 4, 4}, .yaw = 0, .pitch = 80, .distance = 20});
        const QColor top = shownAt(editor, {6, 8, 4});
        QVERIFY(top.green() > 2 * top.red());

        // Read back as voxels, the mesh has the same colours in the same places.
        QVERIFY(exportFile(editor.project(), toPath(editor.path("cave.glb")), {sample.level}));
        const Project mesh = openFile(toPath(editor.path("cave.glb"))).value().project;
        const auto colorOfMesh = [&](const Ray& ray) {
            const PickHit hit = pick(mesh, mesh.levels[0].id, ray).value();
            const Block& block = *gridOf(mesh, hit.object).blockAt(hit.block);
            return mesh.palettes.find(block.shape->style().palette)->colorOf(hit.value)->color;
        };
        QVERIFY(colorOfMesh({{6, 2.5, 20}, {0, 0, -1}}).r > 190);
        QVERIFY(colorOfMesh({{6, 20, 4}, {0, -1, 0}}).g > 190);
    }

    void aCaveIsDarkUntilALampIsPutInIt() {
        Project project;
        GridBuilder grid;
        grid.fill({{0, 0, 0}, {7, 6, 24}}, {});
        grid.clear({{1, 1, 1}, {6, 5, 24}});
        test::addLevel(project, grid.build());
        LevelDriver editor;
        editor.open(project);
        editor.viewport.setCamera({.target = {3.5, 2.5, 1}, .yaw = 0, .pitch = 0, .distance = 12});
        const glm::dvec3 wall(2.2, 3.8, 1);
        const int dark = shownAt(editor, wall).lightness();
        editor.menu("marker.light");
        const int lit = shownAt(editor, wall).lightness();
        editor.menu("view.localLight");
        QVERIFY(dark < 70 && lit > 150 && shownAt(editor, wall).lightness() > 140);
        editor.menu("view.localLight");
    }

    void aKindOfMarkerGivesTypedPropertiesAndLinks() {
        LevelDriver editor;
        openYard(editor, {});
        editor.menu("marker.kinds");
        editor.click("addMarkerKind");
        editor.enter("markerKindName", "trap", false);
        editor.choose("markerKindForm", static_cast<int>(MarkerForm::Box));
        for (const auto& [row, name, type] :
             {std::tuple("0", "damage", MarkerProperty::Type::Number), {"1", "opens", MarkerProperty::Type::Link}}) {
            editor.click("addMarkerProperty");
            editor.enter(QString("propertyName") + row, name, false);
            editor.choose(QString("propertyType") + row, static_cast<int>(type));
        }
        editor.enter("propertyDefault0", "2.5", false);
        editor.key(Qt::Key_Escape);

        editor.menu("marker.path");
        editor.menu("instance.marker");
        editor.choose("markerKind", 1);
        QVERIFY(editor.instances()[1].marking->volume);
        editor.choose("markerValue1", 1);
        QVERIFY(propertiesWithDefaults(editor.project(), editor.instances()[1]) ==
                Fields({{"opens", '"' + editor.instances()[0].key + '"'}, {"damage", "2.5"}}));
        QVERIFY(!editor.instances()[0].key.empty());
    }

    void volumesAndPathsHaveHandles() {
        LevelDriver editor;
        openYard(editor, {});
        editor.menu("marker.box");
        const glm::dvec3 middle = editor.instances()[0].position;
        editor.drag(editor.viewport, editor.pixelOf(middle + glm::dvec3(1, 0, 0)),
                    editor.pixelOf(middle + glm::dvec3(5, 0, 0)));
        QVERIFY(glm::distance(editor.instances()[0].marking->volume->size, {6, 2, 2}) < 0.1);
        QVERIFY(glm::distance(editor.instances()[0].position, middle + glm::dvec3(2, 0, 0)) < 0.1);

        editor.menu("marker.path");
        const glm::dvec3 start = editor.instances()[1].position;
        editor.drag(editor.viewport, editor.pixelOf(start + glm::dvec3(0, 0, -4)),
                    editor.pixelOf(start + glm::dvec3(-4, 0, -5)));
        QCOMPARE(editor.instances()[1].marking->path.size(), 3U);
        QVERIFY(glm::distance(editor.instances()[1].marking->path[2], {-4, 0, -5}) < 0.15);
        editor.clickAt(start + glm::dvec3(0, 0, -3), Qt::ControlModifier);
        QCOMPARE(editor.instances()[1].marking->path.size(), 2U);
        QCOMPARE(editor.steps(), 5U);
    }

    void aWalkerHasAHotbarSizesASprayAndOwnKeys() {
        LevelDriver editor;
        openYard(editor, {"brick", "glass"});
        editor.window.keymap().bind(*editor.window.actions().record("walk.lookDown"), {Qt::Key_K});
        editor.key(Qt::Key_F5);
        editor.hold(Qt::Key_K, [&] { return editor.viewport.camera().pitch > 20; });
        editor.window.keymap().resetAll();
        editor.key(Qt::Key_3);
        QVERIFY(editor.session.definition() == editor.project().definitions[2].id);
        const WalkDisplay::Content shown = static_cast<WalkDisplay&>(editor.find("walkDisplay")).content();
        QVERIFY(shown.hotbar.size() == 3 && shown.slot == 2);

        const std::int64_t cells = editor.cellCount();
        editor.key(Qt::Key_C);
        editor.key(Qt::Key_BracketRight);
        editor.key(Qt::Key_BracketRight);
        QTest::mouseClick(&editor.viewport, Qt::LeftButton);
        QCOMPARE(editor.cellCount() - cells, -18);
        editor.session.edit("Palette", [&](Project& project) { createAsset(project, AssetKind::Palette, "paint"); });
        editor.session.setColor(editor.project().palettes[0].id, 1);
        editor.key(Qt::Key_V);
        QTest::mouseClick(&editor.viewport, Qt::LeftButton);
        QCOMPARE(editor.session.document().steps().back().name, std::string("Spray"));
        QCOMPARE(editor.cellCount() - cells, -18);
    }
};

VX_TEST(LevelDesignTest)
#include "app/files/open_file.h"
#include "core/edit/asset_edits.h"
#include "core/model/picking.h"
#include "level_design_test.moc"
