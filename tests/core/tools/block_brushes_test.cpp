#include "core/tools/layer_picture.h"
#include "core/tools/selection_edits.h"
#include "tests/core/tools/tool_rig.h"
#include "tests/support/random_level.h"
#include "tests/support/test_registry.h"

#include <set>

using namespace vx;
using test::ToolRig;

class BlockBrushesTest : public QObject {
    Q_OBJECT

    /// High at -z.
    static AssetId addStairs(Project& project) {
        std::vector<CellValue> cells;
        Box{{0, 0, 0}, {16, 16, 16}}.forEach(
            [&](glm::ivec3 at) { cells.push_back(at.y < 8 || at.z < 8 ? ownMaterial : emptyCell); });
        auto stairs = namedAsset<Definition>("stairs");
        stairs.shape = Shape::fromCells(16, cells);
        return project.add(stairs);
    }

private slots:
    void blocksArePlacedReplacedAndRemovedAnywhere() {
        ToolRig rig = ToolRig::ofLevel(Unit::Block);
        rig.ink.definition = test::addDefinition(rig.project, "stone");
        rig.drag("box", Mode::Add, {rig.at({-1002, 0, -2}), rig.at({-999, 0, 1})});
        QCOMPARE(rig.filled().count(), 16);
        rig.ink.definition = test::addDefinition(rig.project, "dirt");
        rig.drag("voxel", Mode::Paint, {rig.at({-1000, 0, 0})});
        QVERIFY(*rig.block({-1000, 0, 0}) == Block{.definition = rig.ink.definition});
        rig.drag("fill", Mode::Erase, {rig.at({-1002, 0, 0})});
        QCOMPARE(rig.filled().count(), 1);
    }

    void mirroredStairsFaceEachOtherAndStayShared() {
        ToolRig rig = ToolRig::ofLevel(Unit::Block);
        rig.ink.definition = addStairs(rig.project);
        rig.settings.turn = 1;
        rig.settings.mirror = {true, false, true};
        rig.drag("voxel", Mode::Add, {rig.at({2, 0, 3})});
        QVERIFY(*rig.block({2, 0, 3}) == Block({.definition = rig.ink.definition, .turn = 1}));
        QVERIFY(*rig.block({2, 0, -4}) == Block({.definition = rig.ink.definition, .turn = 1}));
        QVERIFY(*rig.block({-3, 0, 3}) == Block({.definition = rig.ink.definition, .turn = 3}));

        rig.drag("select", {}, {rig.at({2, 0, 3})});
        rig.apply(moveSelection(rig.canvas(), rig.selection, Motion::turn(1)));
        QCOMPARE(rig.block({2, 0, 3})->turn, 2);
        rig.apply(moveSelection(rig.canvas(), rig.selection, Motion::flip(1)));
        QCOMPARE(rig.project.shapeOf(*rig.block({2, 0, 3}))->row(15, 15), 0xFFFFU);
    }

    void aFenceRunsAlongItsLineAndAStairKeepsItsTurn() {
        ToolRig rig = ToolRig::ofLevel(Unit::Block);
        std::vector<CellValue> cells;
        Box{{0, 0, 0}, {16, 16, 16}}.forEach(
            [&](glm::ivec3 at) { cells.push_back(at.z / 2 == 4 ? ownMaterial : emptyCell); });
        auto fence = namedAsset<Definition>("fence");
        fence.shape = Shape::fromCells(16, cells);
        rig.ink.definition = rig.project.add(fence);
        for (const int turn : {0, 3}) {
            rig.settings.turn = turn;
            rig.drag("line", Mode::Add, {rig.at({5, 0, turn}), rig.at({1, 0, turn})});
            rig.drag("line", Mode::Add, {rig.at({turn, 0, 5}), rig.at({turn, 0, 9})});
            rig.drag("line", Mode::Add, {rig.at({turn, 0, -4})});
            QCOMPARE(rig.block({3, 0, turn})->turn, 0);
            QCOMPARE(rig.block({turn, 0, 7})->turn, turn == 0 ? 1 : 3);
            QCOMPARE(rig.block({turn, 0, -4})->turn, turn);
        }
        rig.ink.definition = addStairs(rig.project);
        rig.drag("line", Mode::Add, {rig.at({1, 0, 20}), rig.at({5, 0, 20})});
        QCOMPARE(rig.block({3, 0, 20})->turn, 3);
    }

    void theBrushPicksAmongDefinitionsAndTurns() {
        ToolRig rig = ToolRig::ofLevel(Unit::Block);
        rig.settings.mix = {test::addDefinition(rig.project, "a"), test::addDefinition(rig.project, "b")};
        rig.settings.randomTurns = true;
        rig.drag("box", Mode::Add, {rig.at({0, 0, 0}), rig.at({11, 0, 11})});
        std::set<std::pair<AssetId, int>> kinds;
        rig.canvas().grid().forEachBlock(
            [&](glm::ivec3, const Block& block) { kinds.emplace(block.definition, block.turn); });
        QCOMPARE(kinds.size(), 8U);
    }

    void twoSlabsShareABlock() {
        ToolRig rig = ToolRig::ofLevel(Unit::Slab);
        const AssetId dirt = test::addDefinition(rig.project, "dirt");
        const AssetId stone = test::addDefinition(rig.project, "stone");
        for (const AssetId definition : {dirt, stone}) {
            rig.ink.definition = definition;
            rig.drag("voxel", Mode::Add, {rig.at({0, 0, 0})});
        }
        QCOMPARE(rig.cellCount(), 4096);
        QVERIFY(rig.block({0, 0, 0})->definition == dirt && rig.block({0, 0, 0})->secondary == stone);
        QVERIFY(rig.block({0, 0, 0})->shape->style().layout == Layout::Slabs);

        rig.drag("voxel", Mode::Erase, {rig.at({0, 0, 0}, Direction::Forward)});
        QVERIFY(rig.canvas().inkAt({0, 1, 0})->definition == stone && !rig.canvas().filled({0, 0, 0}));
        rig.layer = Layer{1, 0};
        rig.drag("voxel", Mode::Add, {rig.at({0, 0, 0})});
        QVERIFY(*rig.block({0, 0, 0}) == Block{.definition = stone});
    }

    void aMovedSlabKeepsItsDefinition() {
        ToolRig rig = ToolRig::ofLevel(Unit::Slab);
        const AssetId dirt = rig.ink.definition = test::addDefinition(rig.project, "dirt");
        rig.drag("box", Mode::Add, {rig.at({0, 0, 0}), rig.at({1, 0, 0})});
        const AssetId stone = rig.ink.definition = test::addDefinition(rig.project, "stone");
        rig.drag("voxel", Mode::Add, {rig.at({0, 0, 0})});
        rig.drag("select", {}, {rig.at({0, 0, 0})});
        rig.drag("select", {}, {rig.at({0, 0, 0}), rig.at({1, 0, 0})});
        QVERIFY(!rig.canvas().filled({0, 1, 0}));
        QVERIFY(rig.canvas().inkAt({1, 0, 0})->definition == dirt);
        QVERIFY(rig.canvas().inkAt({1, 1, 0})->definition == stone);
    }

    void sprayPaintsSomeOfTheSurfaceOnly() {
        ToolRig rig = ToolRig::ofLevel(Unit::Block);
        rig.drag("voxel", Mode::Add, {rig.at({0, 0, 0})});
        rig.unit = Unit::Cell;
        rig.ink.value = 1;
        rig.drag("spray", Mode::Add, {rig.at({8, 0, 8})});
        QCOMPARE(rig.cellCount(), 4096);
        QVERIFY(rig.paintedCount() > 3 && rig.paintedCount() < 30);
        Box{{0, 0, 0}, {16, 15, 16}}.forEach([&](glm::ivec3 at) { QCOMPARE(rig.cell(at), ownMaterial); });
    }

    void anEnormousDragIsRefused() {
        ToolRig rig = ToolRig::ofLevel(Unit::Cell);
        const EditOutcome outcome =
            rig.drag("box", Mode::Add, {rig.at({0, 0, 0}), rig.at({90000, 0, 90000}), rig.raisedTo({0, 90000, 0})});
        QVERIFY(outcome.tooLarge);
        QCOMPARE(rig.cellCount(), 0);
    }

    void theLayerPictureShowsTexturesAndAGhost() {
        ToolRig rig = ToolRig::ofLevel(Unit::Block);
        test::Random random(1);
        auto tiled = namedAsset<Definition>("tiled");
        tiled.profile = test::addRandomProfile(rig.project, random, 4);
        rig.ink.definition = rig.project.add(tiled);
        rig.drag("voxel", Mode::Add, {rig.at({0, 0, 0})});
        for (int axis = 0; axis < 3; ++axis) {
            const LayerProjection projection{.axis = axis, .pixelsPerBlock = 4, .size = {4, 4}};
            const ProfileFace* face = rig.project.profiles[0].faceToward(directionAlong(axis, true));
            QVERIFY(drawLayer(rig.canvas(), 0, projection, true) ==
                    rig.project.images.texture(face->map(MapKind::Color)).copy());
            const int ghost = drawLayer(rig.canvas(), 1, projection, true).at(1, 1).a;
            QVERIFY(ghost > 0 && ghost < 100);
            QCOMPARE(drawLayer(rig.canvas(), 2, projection, true).at(1, 1).a, 0);
        }
    }
};

VX_TEST(BlockBrushesTest)
#include "block_brushes_test.moc"
