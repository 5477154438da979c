#include "tests/app/gui/editor_driver.h"
#include "tests/support/random_level.h"
#include "tests/support/random_project.h"
#include "tests/support/test_registry.h"

#include <QApplication>
#include <QSignalSpy>
#include <QTimer>

#include <set>

using namespace vx;
using test::EditorDriver;

class LevelBrushesTest : public QObject {
    Q_OBJECT

    using Chunks = std::set<glm::ivec3, PositionLess>;

    /// A row of plain blocks through four chunks, seen where the first two meet.
    static void openRow(EditorDriver& editor) {
        Project project;
        test::addPalette(project, {{200, 30, 30}});
        GridBuilder grid;
        grid.fill({{0, 4, 8}, {64, 5, 9}}, {.definition = test::addDefinition(project, "stone")});
        test::addDefinition(project, "dirt");
        test::addLevel(project, grid.build());
        editor.open(project);
        editor.viewport.setCamera({.target = {16, 5, 8.5}, .distance = 8});
        rebuiltChunks(editor);
    }

    static Chunks rebuiltChunks(EditorDriver& editor) {
        editor.waitForPicture();
        Chunks chunks;
        for (const Box& blocks : editor.viewport.takeRebuiltRegions()) {
            blocks.coarsened(chunkShift).forEach([&](glm::ivec3 chunk) { chunks.insert(chunk); });
        }
        return chunks;
    }

    static const Block* blockAt(const EditorDriver& editor, glm::ivec3 at) {
        return editor.project().levels[0].grid.blockAt(at);
    }

private slots:
    void carvingAcrossAChunkBorderIsOneStep() {
        EditorDriver editor;
        openRow(editor);
        const Project before = editor.project();
        editor.key(Qt::Key_4);
        editor.enter("brushSize", "3");
        editor.key(Qt::Key_R); // With the focus still in the field.
        editor.drag(editor.viewport, editor.facePixel({250, 79, 136}, Direction::Top),
                    editor.facePixel({261, 79, 136}, Direction::Top));
        QCOMPARE(editor.cellCount(), 64 * 4096 - 14 * 3 * 2);
        QVERIFY(blockAt(editor, {15, 4, 8})->shape && blockAt(editor, {16, 4, 8})->shape &&
                !blockAt(editor, {17, 4, 8})->shape);
        QVERIFY(rebuiltChunks(editor) == Chunks({{0, 0, 0}, {1, 0, 0}}));
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(editor.project() == before);
        editor.key(Qt::Key_6);
        QCOMPARE(editor.tools.settings().options.whole(tipSize), 1);
    }

    void sprayingAPlainBlockIsOneStep() {
        EditorDriver editor;
        openRow(editor);
        editor.viewport.setCamera({.target = {24, 5, 8.5}, .distance = 8});
        rebuiltChunks(editor);
        const Project before = editor.project();
        editor.key(Qt::Key_R);
        editor.key(Qt::Key_Y);
        editor.pickColor(1);
        editor.drag(editor.viewport, *editor.viewport.pixelOf({24.35, 5, 8.5}),
                    *editor.viewport.pixelOf({24.65, 5, 8.5}));
        const Block& sprayed = *blockAt(editor, {24, 4, 8});
        QVERIFY(sprayed.shape->full() && sprayed.shape->painted() && sprayed.definition == before.definitions[0].id);
        QCOMPARE(editor.project().levels[0].grid.blocksDifferingFrom(before.levels[0].grid).size(), 1U);
        QVERIFY(rebuiltChunks(editor) == Chunks({{1, 0, 0}}));
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(editor.project() == before);
    }

    void blocksAndSlabsArePlacedTurnedAndPicked() {
        EditorDriver editor;
        openRow(editor);
        const AssetId stone = editor.project().definitions[0].id;
        const AssetId dirt = editor.project().definitions[1].id;
        editor.choose("brushDefinition", 2);
        editor.key(Qt::Key_Q);
        editor.clickFace({15, 4, 8}, Direction::Top);
        QVERIFY(*blockAt(editor, {15, 5, 8}) == Block({.definition = dirt, .turn = 1}));
        editor.clickFace({17, 4, 8}, Direction::Top, Qt::AltModifier);
        QVERIFY(editor.session.definition() == stone && editor.tools.settings().turn == 0);

        editor.key(Qt::Key_5);
        editor.key(Qt::Key_G);
        editor.clickFace({15, 11, 8}, Direction::Top);
        QVERIFY(blockAt(editor, {15, 5, 8})->definition == dirt && blockAt(editor, {15, 5, 8})->secondary == stone);

        // Under a cut-away, the same click reaches the layer below.
        editor.key(Qt::Key_6);
        editor.key(Qt::Key_R);
        editor.key(Qt::Key_X);
        editor.clickFace({15, 4, 8}, Direction::Top);
        QVERIFY(blockAt(editor, {15, 4, 8}) == nullptr && blockAt(editor, {15, 5, 8}) != nullptr);
    }

    void aMixIsPlacedOnTheLargeLayerView() {
        EditorDriver editor;
        openRow(editor);
        const int small = editor.layerView.height();
        editor.click("layer.large");
        QVERIFY(editor.layerView.height() > small);
        // The button waits in its menu until that closes.
        QTimer::singleShot(0, &editor.window, [&] {
            editor.click("mix.stone");
            editor.click("mix.dirt");
            QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Escape);
        });
        editor.click("definitionMix");
        editor.click("brush.box");
        editor.dragOnLayer({10, 4, 2}, {19, 4, 5});
        std::map<AssetId, int> counts;
        Box({10, 4, 2}, {20, 5, 6}).forEach([&](glm::ivec3 at) { ++counts[blockAt(editor, at)->definition]; });
        QCOMPARE(counts.size(), 2U);
        editor.menu("window.reset");
        QVERIFY(editor.find("layer").isAncestorOf(&editor.layerView) && editor.layerView.isVisible());
    }

    void aLargeEditRunsAsAJob() {
        EditorDriver editor;
        openRow(editor);
        editor.key(Qt::Key_K);
        editor.key(Qt::Key_R);
        editor.press(editor.viewport, editor.facePixel({15, 4, 8}, Direction::Top));
        QCOMPARE(editor.cellCount(), 64 * 4096);
        const QSignalSpy jobs(&editor.session.jobs(), &JobRunner::changed);
        editor.release(editor.viewport, editor.facePixel({15, 4, 8}, Direction::Top));
        QCOMPARE(jobs.size(), 2);
        QCOMPARE(editor.cellCount(), 0);
    }
};

VX_TEST(LevelBrushesTest)
#include "level_brushes_test.moc"
