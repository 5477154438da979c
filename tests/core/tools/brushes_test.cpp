#include "tests/core/tools/tool_rig.h"
#include "tests/support/test_registry.h"

using namespace vx;
using test::ToolRig;

class BrushesTest : public QObject {
    Q_OBJECT

private slots:
    void aStrokeHasNoGapsAndDoesNotClimbOverItself() {
        ToolRig rig = ToolRig::ofShape(emptyCell);
        rig.drag("voxel", Mode::Add, {rig.at({1, 0, 4}), rig.at({12, 0, 4}), rig.at({1, 0, 4})});
        QVERIFY(rig.filled() == VoxelSet({{1, 0, 4}, {13, 1, 5}}));
        QCOMPARE(rig.paintedCount(), 12);
    }

    void aSizedBrushIsACubeOrASphereAndFlatOnALayer() {
        ToolRig rig = ToolRig::ofShape(ownMaterial);
        rig.settings.options.setNumber(tipSize, 3);
        rig.drag("voxel", Mode::Erase, {rig.at({2, 0, 2})});
        QCOMPARE(rig.cellCount(), 4096 - 18);
        rig.settings.options.setNumber(tipRound, 1);
        rig.drag("voxel", Mode::Paint, {rig.at({8, 0, 8})});
        QCOMPARE(rig.paintedCount(), 6);
        rig.layer = Layer{2, 12};
        rig.drag("voxel", Mode::Erase, {rig.at({8, 8, 0}, Direction::Forward)});
        QCOMPARE(rig.cellCount(), 4096 - 18 - 5);
        QCOMPARE(rig.cell({8, 9, 12}), emptyCell);
    }

    void shiftSwapsAddAndErase() {
        ToolRig rig = ToolRig::ofShape(ownMaterial);
        const Pointer shifted{rig.at({3, 0, 3}).ray, true};
        rig.drag("voxel", Mode::Add, {shifted});
        QCOMPARE(rig.cell({3, 15, 3}), emptyCell);
        rig.drag("voxel", Mode::Erase, {shifted});
        QCOMPARE(rig.cell({3, 15, 3}), 1);
    }

    void aLineJoinsItsEnds() {
        ToolRig rig = ToolRig::ofShape(emptyCell);
        rig.drag("line", Mode::Add, {rig.at({0, 0, 0}), rig.at({15, 0, 0}), rig.at({10, 0, 5})});
        QCOMPARE(rig.cellCount(), 11);
        QCOMPARE(rig.cell({4, 0, 2}), 1);
        QCOMPARE(rig.cell({10, 0, 5}), 1);
    }

    void aBoxRunsFromSurfaceToSurfaceOrIsRaised() {
        ToolRig rig = ToolRig::ofShape(emptyCell);
        rig.drag("box", Mode::Add, {rig.at({2, 0, 2}), rig.at({9, 0, 5}), rig.raisedTo({9, 6, 5})});
        QVERIFY(rig.filled().bounds().low == glm::ivec3(2, 0, 2));
        QVERIFY(rig.filled().bounds().size() == glm::ivec3(8, 7, 4));
        rig.drag("box", Mode::Erase, {rig.at({2, 0, 4}), rig.at({9, 4, 0}, Direction::Forward)});
        QCOMPARE(rig.cellCount(), 8 * 7 * 4 - 8 * 3 * 2);
    }

    void anEllipsoidDrawnFlatIsABallAndACylinderADisc() {
        ToolRig ball = ToolRig::ofShape(emptyCell);
        ball.drag("ellipsoid", Mode::Add, {ball.at({2, 0, 2}), ball.at({8, 0, 8})});
        QVERIFY(ball.filled().bounds() == Box({2, 0, 2}, {9, 7, 9}));
        QCOMPARE(ball.cell({2, 0, 2}), emptyCell);
        ToolRig post = ToolRig::ofShape(emptyCell);
        post.drag("cylinder", Mode::Add, {post.at({2, 0, 2}), post.at({5, 0, 5}), post.raisedTo({5, 9, 5})});
        QCOMPARE(post.cellCount(), 12 * 10);
    }

    void theFaceBrushExtrudesAndCarvesOneSurface() {
        ToolRig rig = ToolRig::ofShape(emptyCell);
        rig.drag("box", Mode::Add, {rig.at({0, 0, 0}), rig.at({3, 0, 3})});
        rig.ink.value = 2;
        rig.drag("box", Mode::Add, {rig.at({7, 0, 3}), rig.at({4, 0, 0})});
        rig.drag("face", Mode::Add, {rig.at({1, 0, 1}), {{{0.1, 6.0 / 16, 9}, {0, 0, -1}}}});
        QCOMPARE(rig.cellCount(), 32 + 16 * 5);
        QCOMPARE(rig.cell({3, 5, 3}), 1);
        rig.drag("face", Mode::Erase, {rig.at({1, 0, 1})});
        QCOMPARE(rig.cellCount(), 32 + 16 * 4);
        rig.settings.options.setNumber(sameColorOnly, 0);
        rig.drag("face", Mode::Erase, {rig.at({1, 0, 1}, Direction::Forward)});
        QCOMPARE(rig.cellCount(), 24 + 12 * 4);
    }

    void fillStopsAtOutlinesAndOtherColours() {
        ToolRig rig = ToolRig::ofShape(emptyCell);
        rig.layer = Layer{1, 3};
        rig.drag("box", Mode::Add, {rig.at({2, 0, 2}), rig.at({8, 0, 8})});
        rig.drag("box", Mode::Erase, {rig.at({3, 0, 3}), rig.at({7, 0, 7})});
        rig.ink.value = 2;
        rig.drag("fill", Mode::Add, {rig.at({5, 0, 5})});
        QCOMPARE(rig.cellCount(), 49);
        rig.layer.reset();
        rig.drag("fill", Mode::Erase, {rig.at({2, 0, 2})});
        QVERIFY(rig.filled() == VoxelSet({{3, 3, 3}, {8, 4, 8}}));
    }

    void mirrorsRepeatAStroke() {
        ToolRig rig = ToolRig::ofShape(emptyCell);
        rig.settings.mirror = {true, true, true};
        rig.drag("voxel", Mode::Add, {rig.at({1, 0, 2})});
        QCOMPARE(rig.cellCount(), 8);
        QCOMPARE(rig.cell({14, 15, 13}), 1);
    }

    void aCutAwayKeepsWhatItHides() {
        ToolRig rig = ToolRig::ofShape(ownMaterial);
        rig.visibleCells = Box{{0, 0, 0}, {16, 6, 16}};
        rig.settings.options.setNumber(tipSize, 3);
        rig.drag("voxel", Mode::Erase, {rig.at({8, 0, 8})});
        QCOMPARE(rig.cellCount(), 4096 - 18);
        QCOMPARE(rig.cell({8, 5, 8}), emptyCell);
        QCOMPARE(rig.cell({8, 6, 8}), ownMaterial);
    }
};

VX_TEST(BrushesTest)
#include "brushes_test.moc"
