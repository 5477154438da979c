#include "core/tools/operations.h"
#include "core/tools/selection_edits.h"
#include "tests/core/tools/tool_rig.h"
#include "tests/support/test_registry.h"

using namespace vx;
using test::ToolRig;

class SelectionTest : public QObject {
    Q_OBJECT

    /// Red cells at x = 0, 1 and 5, and a blue one at x = 2.
    static ToolRig beads() {
        ToolRig rig = ToolRig::ofShape(emptyCell);
        for (const int x : {0, 1, 2, 5}) {
            rig.ink.value = x == 2 ? 2 : 1;
            rig.drag("voxel", Mode::Add, {rig.at({x, 0, 0})});
        }
        return rig;
    }

private slots:
    void selectsByBoxColourOrConnection() {
        ToolRig rig = beads();
        rig.drag("select", {}, {rig.at({9, 0, 3}), rig.at({2, 0, 0})});
        QCOMPARE(rig.selection.positions->count(), 2);
        rig.settings.options.setNumber(*brushNamed("select").options[0], 2);
        rig.drag("select", {}, {rig.at({0, 0, 0})});
        QVERIFY(*rig.selection.positions == VoxelSet({{0, 0, 0}, {3, 1, 1}}));
        rig.settings.options.setNumber(*brushNamed("select").options[0], 1);
        rig.drag("select", {}, {{rig.at({0, 0, 0}).ray, true}});
        QCOMPARE(rig.selection.positions->count(), 4);
        rig.drag("select", {}, {{rig.at({0, 0, 0}).ray, false, true}});
        QVERIFY(*rig.selection.positions == VoxelSet(Box::around({2, 0, 0})));
        rig.drag("select", {}, {rig.at({9, 0, 9})});
        QVERIFY(rig.selection.empty());
    }

    void aFloatingSelectionHarmsNothingThatItPasses() {
        ToolRig rig = beads();
        rig.drag("select", {}, {rig.at({2, 0, 0})});
        rig.drag("select", {}, {rig.at({2, 0, 0}), rig.at({5, 0, 0})});
        QCOMPARE(rig.cell({2, 0, 0}), emptyCell);
        QCOMPARE(rig.cell({5, 0, 0}), 2);
        rig.apply(moveSelection(rig.canvas(), rig.selection, Motion::move({0, -1, 0})));
        QCOMPARE(rig.cellCount(), 3);
        rig.apply(moveSelection(rig.canvas(), rig.selection, Motion::move({1, 1, 0})));
        QCOMPARE(rig.cell({5, 0, 0}), 1);
        QCOMPARE(rig.cell({6, 0, 0}), 2);
    }

    void flipsAndTurnsAboutItsOwnMiddle() {
        ToolRig rig = beads();
        rig.apply(moveEverything(rig.canvas(), Motion::move({0, 0, 8})));
        rig.drag("select", {}, {rig.at({0, 0, 8}), rig.at({2, 0, 8})});
        rig.apply(moveSelection(rig.canvas(), rig.selection, Motion::flip(0)));
        QCOMPARE(rig.cell({0, 0, 8}), 2);
        rig.apply(moveSelection(rig.canvas(), rig.selection, Motion::turn(1)));
        QCOMPARE(rig.cell({1, 0, 9}), 2);
        QCOMPARE(rig.cell({1, 0, 7}), 1);
        rig.apply(eraseSelection(rig.canvas(), rig.selection));
        QCOMPARE(rig.cellCount(), 1);
    }

    void aCopyKeepsItsColoursWhenThePaletteChanges() {
        ToolRig rig = beads();
        rig.apply(selectAll(rig.canvas()));
        const auto clip = std::make_shared<const Clip>(copyOf(rig.canvas(), rig.selection));
        rig.project.palettes.update(rig.ink.palette,
                                    [](Palette& palette) { palette.colors.erase(palette.colors.begin()); });
        rig.asset = rig.project.add(namedAsset<Object>("other"));
        rig.apply(pasteClip(rig.canvas(), clip));
        QCOMPARE(rig.cellCount(), 4);
        QVERIFY(rig.project.palettes[0].colorOf(rig.cell({5, 0, 0}))->color == Color({255, 0, 0}));
        QVERIFY(rig.project.palettes[0].colorOf(rig.cell({2, 0, 0}))->color == Color({0, 0, 255}));
    }

    void oneClickOperations() {
        ToolRig rig = beads();
        const Piece plain = Ink{};
        rig.apply(moveEverything(rig.canvas(), Motion::move({-1, 0, 0})));
        QCOMPARE(rig.cell({15, 0, 0}), 1);
        rig.apply(moveEverything(rig.canvas(), Motion::flip(1)));
        QCOMPARE(rig.cell({1, 15, 0}), 2);
        rig.apply(keepHeights(rig.canvas(), {}, plain, 8, 16));
        QCOMPARE(rig.cellCount(), 2048);
        QCOMPARE(rig.paintedCount(), 4);
        rig.apply(invertUnits(rig.canvas(), {}, plain));
        QVERIFY(rig.filled() == VoxelSet({{0, 0, 0}, {16, 8, 16}}));
        rig.apply(moveEverything(rig.canvas(), Motion::turn(0)));
        QVERIFY(rig.filled() == VoxelSet({{0, 0, 0}, {16, 16, 8}}));
        rig.apply(fillUnits(rig.canvas(), {}, plain));
        rig.apply(hollowUnits(rig.canvas(), {}));
        QCOMPARE(rig.cellCount(), 4096 - 14 * 14 * 14);
        rig.apply(eraseEverything(rig.canvas()));
        QCOMPARE(rig.cellCount(), 0);
    }

    void layersAreCopiedPastedAndCleared() {
        ToolRig rig = beads();
        const auto copy = std::make_shared<const LayerClip>(copyLayer(rig.canvas(), {1, 0}));
        rig.apply(pasteLayer(rig.canvas(), copy, {1, 13}, 8));
        QCOMPARE(rig.cellCount(), 4 * 4);
        rig.apply(clearLayer(rig.canvas(), {1, 14}));
        QCOMPARE(rig.cellCount(), 3 * 4);
        rig.apply(pasteLayer(rig.canvas(), copy, {2, 0}));
        QCOMPARE(rig.cellCount(), 4);
        QCOMPARE(rig.cell({2, 0, 0}), 2);
    }
};

VX_TEST(SelectionTest)
#include "selection_test.moc"
