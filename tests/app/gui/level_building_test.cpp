#include "app/files/read_file.h"
#include "core/model/raycast.h"
#include "core/voxel/grid_builder.h"
#include "tests/app/gui/level_driver.h"
#include "tests/support/random_level.h"
#include "tests/support/test_paths.h"
#include "tests/support/test_registry.h"
#include "views/operations/preview_dialog.h"

using namespace vx;
using test::LevelDriver;

class LevelBuildingTest : public QObject {
    Q_OBJECT

    /// A floor of soft ground through four chunks, whose top is at y = 8, with hard stone from x = 16 on.
    static void openField(LevelDriver& editor) {
        Project project;
        const AssetId soil = test::addDefinition(project, "soil");
        const AssetId stone = test::addDefinition(project, "stone");
        test::addDefinition(project, "poppy", RenderMode::Billboard);
        Material hard = namedAsset<Material>("hard");
        hard.hardness = 1;
        project.definitions.update(stone,
                                   [material = project.add(hard)](Definition& edited) { edited.material = material; });
        GridBuilder grid;
        grid.fill({{0, 2, 0}, {16, 8, 16}}, {soil});
        grid.fill({{16, 2, 0}, {64, 8, 16}}, {stone});
        test::addLevel(project, grid.build());
        editor.open(project);
        editor.viewport.setCamera({.target = {16, 8, 8}, .yaw = 0, .pitch = 60, .distance = 30});
    }

    static double groundAt(const LevelDriver& editor, double x, double z) {
        const RayOptions solid{.filter = [&](const Block& block) { return isSolid(editor.project(), block); }};
        return 64 - raycast(editor.project(), editor.level().grid, {{x, 64, z}, {0, -1, 0}}, solid).value().distance;
    }

    static std::string contentOf(const QString& path) { return readFile(toPath(path)).value(); }

    /// A flower's block with level ground for a block before and behind it.
    static glm::ivec3 flowerOnLevelGround(const LevelDriver& editor) {
        std::optional<glm::ivec3> found;
        editor.level().grid.forEachBlock([&](glm::ivec3 at, const Block& block) {
            if (!isSolid(editor.project(), block) && at.z > 8 && at.z < 28 && at.x > 2 && at.x < 29 &&
                groundAt(editor, at.x + 0.5, at.z + 1.5) == at.y && groundAt(editor, at.x + 0.5, at.z - 0.5) == at.y) {
                found = at;
            }
        });
        return found.value();
    }

    static void buildMeadow(LevelDriver& editor) {
        editor.openFile(QString::fromStdString(test::sourceFolder() / "resources/starter/starter.vxp"));
        editor.key(Qt::Key_T, Qt::ControlModifier);
        editor.choose("terrainLevel", 0);
        editor.enter("terrainSeed", "7");
        editor.enter("terrainRelief", "30");
        editor.confirm();
        editor.viewport.setCamera({.target = {8, 14, 2}, .yaw = 0, .pitch = 80, .distance = 25});

        editor.clickAsset("stone stairs");
        for (int turn = 0; turn < 4; ++turn) {
            editor.clickAt({4.5 + 2 * turn, groundAt(editor, 4.5 + 2 * turn, 4.5), 4.5});
            editor.key(Qt::Key_Q);
        }
        editor.clickAsset("glass");
        editor.key(Qt::Key_B);
        for (int row = 0; row < 2; ++row) {
            editor.drag(editor.viewport, editor.pixelOf({5.5, groundAt(editor, 5.5, 1.5), 1.5}),
                        editor.pixelOf({10.5, groundAt(editor, 10.5, 1.5), 1.5}));
        }
    }

private slots:
    void aMeadowIsBuiltWalkedAndExported() {
        LevelDriver editor;
        buildMeadow(editor);
        const auto named = [&](const char* name) { return editor.project().definitions.findByName(name)->id; };
        std::set<int> turns;
        int glass = 0;
        int halves = 0;
        editor.level().grid.forEachBlock([&](glm::ivec3, const Block& block) {
            turns.insert(block.definition == named("stone stairs") ? block.turn : 0);
            glass += block.definition == named("glass") ? 1 : 0;
            halves += block.shape && block.shape->filledCount() == 2048 ? 1 : 0;
        });
        QVERIFY(turns == std::set({0, 1, 2, 3}));
        QVERIFY(glass >= 12 && halves > 300);
        QVERIFY(editor.level().grid.bounds().size().x == 32 && editor.level().grid.bounds().size().z == 32);

        editor.key(Qt::Key_E, Qt::ControlModifier);
        editor.choose("exportScope", static_cast<int>(editor.project().levels.size())); // The new one is the last.
        editor.click("format.png");
        editor.click("format.json");
        editor.click("exportCollision");
        editor.click("exportPickBoxes");
        editor.enter("exportFolder", editor.path("out"));
        const std::string bare = contentOf(editor.path("out/terrain.collision.obj"));
        QVERIFY(!QFile::exists(editor.path("out/terrain.pick.obj")));

        const Grid before = editor.level().grid;
        editor.key(Qt::Key_J);
        editor.click("scatterGroundAdd");
        editor.click("scatterApply");
        const auto flowers = editor.level().grid.blocksDifferingFrom(before).size() + editor.instances().size();
        QVERIFY2(flowers > 120 && flowers < 185, qPrintable(QString::number(flowers)));
        editor.key(Qt::Key_F6);
        QVERIFY(contentOf(editor.path("out/terrain.collision.obj")) == bare);
        QVERIFY(contentOf(editor.path("out/terrain.pick.obj")).contains("\nf "));

        const glm::ivec3 flower = flowerOnLevelGround(editor);
        editor.key(Qt::Key_V);
        editor.viewport.setCamera(
            {.target = glm::dvec3(flower) + glm::dvec3(0.5, 0, 1.5), .yaw = 0, .pitch = 80, .distance = 10});
        editor.clickFace(flower, Direction::Top, Qt::AltModifier);
        QCOMPARE(editor.session.definition(), editor.level().grid.blockAt(flower)->definition);

        editor.key(Qt::Key_F5);
        QVERIFY(editor.walker()->feet().z > flower.z + 1);
        editor.hold(Qt::Key_W, [&] { return editor.walker()->feet().z < flower.z + 0.5; });
        QVERIFY(glm::ivec3(glm::floor(editor.walker()->feet() + 1e-6)) == flower);
    }

    void aBlastIsOneStepAndRebuildsItsChunks() {
        LevelDriver editor;
        openField(editor);
        const Project before = editor.project();
        editor.key(Qt::Key_Z);
        editor.enter("blastRadius", "2");
        editor.waitForPicture();
        editor.viewport.takeRebuiltRegions();
        editor.clickAt({16, 8, 8});
        QVERIFY(std::abs(groundAt(editor, 15.9, 8) - 6) < 0.1 && std::abs(groundAt(editor, 16.1, 8) - 7) < 0.1);
        editor.waitForPicture();
        Box rebuilt;
        for (const Box& blocks : editor.viewport.takeRebuiltRegions()) {
            rebuilt = rebuilt.united(blocks.coarsened(chunkShift));
        }
        QVERIFY(rebuilt == Box({{0, 0, 0}, {2, 1, 1}}));
        editor.viewport.setFocus();
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(editor.project() == before);
    }

    void theScatterBrushIsOneStepAndEscCancelsIt() {
        LevelDriver editor;
        openField(editor);
        const Project before = editor.project();
        editor.key(Qt::Key_J);
        editor.enter("scatterProbability", "100");
        editor.enter("scatterRadius", "1");
        editor.press(editor.viewport, editor.pixelOf({12, 8, 8}));
        QVERIFY(editor.project() != before);
        editor.key(Qt::Key_Escape);
        editor.release(editor.viewport, editor.pixelOf({12, 8, 8}));
        QVERIFY(editor.project() == before);

        editor.drag(editor.viewport, editor.pixelOf({12, 8, 8}), editor.pixelOf({20, 8, 8}));
        QCOMPARE(editor.level().grid.blocksDifferingFrom(before.levels[0].grid).size(), 20U);
        QCOMPARE(editor.steps(), 1U);
    }

    void aWalkerBuildsAndLeavesTheCameraAsItWas() {
        LevelDriver editor;
        openField(editor);
        const Camera orbit = editor.viewport.camera();
        const std::int64_t cells = editor.cellCount();
        const auto clickWith = [&](Qt::MouseButton button) {
            QTest::mouseClick(&editor.viewport, button);
            editor.waitForJobs();
            return editor.cellCount() - cells;
        };
        editor.key(Qt::Key_F5);
        editor.hold(Qt::Key_PageDown, [&] { return editor.viewport.camera().pitch > 20; });
        for (const auto& [key, size] : {std::pair(Qt::Key_Z, 4096), {Qt::Key_X, 2048}, {Qt::Key_C, 1}}) {
            editor.key(key);
            QCOMPARE(clickWith(Qt::RightButton), size);
            QCOMPARE(clickWith(Qt::LeftButton), 0);
        }
        editor.key(Qt::Key_Z);
        editor.hold(Qt::Key_PageDown, [&] { return editor.viewport.camera().pitch > 85; });
        QCOMPARE(clickWith(Qt::RightButton), 0);
        editor.key(Qt::Key_B);
        QVERIFY(clickWith(Qt::LeftButton) < -8000);
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.cellCount(), cells);
        editor.hold(Qt::Key_Space, [&] { return editor.walker()->feet().y > 8.5; });
        editor.key(Qt::Key_Escape);
        QVERIFY(editor.walker() == nullptr && editor.viewport.camera() == orbit);
    }

    void walkingTurnsOnWhereThePointerCannotBePutBack() {
        LevelDriver editor;
        openField(editor);
        editor.key(Qt::Key_F5);
        QObject* walk = &test::partOf<WalkMode>(editor.window);
        // As under Wayland: the pointer comes to the edge, and no move back to the middle ever arrives.
        struct Deaf : QObject {
            bool eventFilter(QObject* /*watched*/, QEvent* event) override {
                return event->type() == QEvent::MouseMove;
            }
        } deaf;
        editor.viewport.installEventFilter(&deaf);
        const QPointF edge(editor.viewport.width() - 1, editor.viewport.height() / 2.0);
        QMouseEvent move(QEvent::MouseMove, edge, editor.viewport.mapToGlobal(edge), {}, {}, {});
        walk->eventFilter(&editor.viewport, &move);
        const glm::dvec3 back = editor.viewport.camera().axes()[2];
        LevelDriver::waitFor("half a turn", [&] { return glm::dot(editor.viewport.camera().axes()[2], back) < -0.5; });
    }

    void anEmptyLevelCannotBeWalked() {
        LevelDriver editor;
        Project project;
        test::addLevel(project, {});
        editor.open(project);
        editor.key(Qt::Key_F5);
        QVERIFY(editor.walker() == nullptr && !editor.window.actions().find("tool.walk")->isChecked());
    }

    void theTerrainPreviewFollowsAHeightMapAndCancelChangesNothing() {
        LevelDriver editor;
        openField(editor);
        QImage white(4, 4, QImage::Format_RGB32);
        white.fill(Qt::white);
        QVERIFY(white.save(editor.path("map.png")));
        editor.menu("level.terrain");
        editor.click("terrainHeightMap");
        editor.answerFileDialog(editor.path("map.png"));
        const auto& dialog = editor.find<PreviewDialog>();
        const auto isFull = [&] {
            const Chunk* chunk =
                dialog.outcome() != nullptr ? dialog.outcome()->project.levels[0].grid.chunkAt({1, 0, 1}) : nullptr;
            return chunk != nullptr && chunk->isUniform();
        };
        LevelDriver::waitFor("the preview", isFull);
        editor.enter("terrainSizeY", "900");
        LevelDriver::waitFor("the refusal", [&] { return !editor.find("confirm").isEnabled(); });
        editor.key(Qt::Key_Escape);
        QCOMPARE(editor.steps(), 0U);
    }
};

VX_TEST(LevelBuildingTest)
#include "level_building_test.moc"
