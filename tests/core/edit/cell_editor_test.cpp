#include "core/edit/cell_editor.h"
#include "core/model/scene.h"
#include "tests/support/property.h"
#include "tests/support/test_registry.h"

using namespace vx;

class CellEditorTest : public QObject {
    Q_OBJECT

    static AssetId addRamp(Project& project, const std::string& name, int count, std::uint8_t blue = 0) {
        auto palette = namedAsset<Palette>(name);
        for (int index = 0; index < count; ++index) {
            palette.colors.push_back(
                {{static_cast<std::uint8_t>(index), static_cast<std::uint8_t>(index / 256 * 200), blue}});
        }
        return project.add(palette);
    }

    static Grid gridWith(const Box& blocks, const Block& block) {
        GridBuilder builder;
        builder.fill(blocks, block);
        return builder.build();
    }

private slots:
    void editsAgreeWithAPlainMap() {
        QVERIFY(test::holdsForSeeds(15, [](test::Random& random) {
            Project project;
            project.settings.resolution = 4;
            const AssetId palette = addRamp(project, "ramp", 3);
            // Turned blocks on both sides of a chunk border.
            const Box blocks{{-1, -1, 15}, {1, 0, 17}};
            CellEditor editor(project, gridWith(blocks, {.turn = static_cast<std::uint8_t>(random.between(0, 3))}));
            std::map<glm::ivec3, CellValue, PositionLess> expected;
            const Box space = blocks.scaled(4).grown(6);
            space.forEach([&](glm::ivec3 at) { expected[at] = blocks.contains(at >> 2) ? ownMaterial : emptyCell; });
            for (int edit = 0; edit < 12; ++edit) {
                const glm::ivec3 low(random.between(-6, 2), random.between(-6, 0), random.between(58, 66));
                const Box box{low, low + glm::ivec3(random.between(1, 6), random.between(1, 6), random.between(1, 6))};
                const Ink ink{random.between(0, 3), palette};
                const int mode = random.between(0, 2);
                mode == 0 ? editor.add(box, ink) : mode == 1 ? editor.paint(box, ink) : editor.erase(box);
                box.forEach([&](glm::ivec3 at) {
                    if ((expected[at] == emptyCell) == (mode == 0)) {
                        expected[at] = mode == 2 ? emptyCell : ink.value;
                    }
                });
                VX_CLAIM(editor.at(low).value_or(Ink{emptyCell}).value == expected[low]);
                if (random.chance(0.3)) {
                    editor.build();
                }
            }
            const Grid grid = editor.build();
            VX_CLAIM(std::ranges::all_of(expected, [&](const auto& cell) {
                return inkAt(project, grid, cell.first).value_or(Ink{emptyCell}).value == cell.second;
            }));
        }));
    }

    void aBlockIsRemovedWhenEmptyAndPlainWhenFull() {
        Project project;
        const AssetId palette = addRamp(project, "ramp", 2);
        const Grid plain = gridWith(Box::around({0, 0, 0}), {});
        CellEditor editor(project, plain);
        editor.paint(Box::around({1, 2, 3}), {2, palette});
        QVERIFY(editor.build().blockAt({0, 0, 0})->shape->painted());
        editor.paint(Box::around({1, 2, 3}), {});
        QVERIFY(editor.build() == plain);
        editor.erase({{0, 0, 0}, {16, 8, 16}});
        editor.erase({{0, 8, 0}, {16, 16, 16}});
        QVERIFY(editor.build().empty());
    }

    void aSharedShapeIsCopiedBeforeItChanges() {
        Project project;
        auto cube = namedAsset<NamedShape>("cube");
        cube.shape = Shape::filledWith(16, ownMaterial);
        const Block block{.sharedShape = project.add(cube)};
        CellEditor editor(project, gridWith({{0, 0, 0}, {2, 1, 1}}, block));
        editor.erase(Box::around({0, 0, 0}));
        const Grid grid = editor.build();
        QCOMPARE(grid.blockAt({0, 0, 0})->shape->filledCount(), 4095);
        QVERIFY(*grid.blockAt({1, 0, 0}) == block);
        QVERIFY(editor.project() == project);
    }

    void aColourOfAnotherPaletteJoinsTheBlocksOwn() {
        Project project;
        const AssetId first = addRamp(project, "first", 2);
        const AssetId second = addRamp(project, "second", 2, 99);
        CellEditor editor(project, {});
        editor.add(Box::around({0, 0, 0}), {1, first});
        editor.add({{1, 0, 0}, {3, 1, 1}}, {2, second});
        editor.add(Box::around({3, 0, 0}), {2, second});
        QVERIFY(editor.at({3, 0, 0}) == Ink({3, first}));
        QCOMPARE(editor.project().palettes.find(first)->colors.size(), 3U);
        QVERIFY(editor.project().palettes.find(first)->colors[2] == project.palettes.find(second)->colors[1]);
    }

    void everyCellOfABlockMayHaveItsOwnColour() {
        Project project;
        const AssetId palette = addRamp(project, "ramp", 4096);
        CellEditor editor(project, {});
        const auto cellOf = [](int index) { return glm::ivec3(index % 16, index / 256, index / 16 % 16); };
        for (int index = 0; index < 4096; ++index) {
            editor.add(Box::around(cellOf(index)), {index + 1, palette});
        }
        const Grid grid = editor.build();
        for (int index = 0; index < 4096; ++index) {
            QCOMPARE(inkAt(project, grid, cellOf(index))->value, index + 1);
        }
    }

    void aDefinitionKeepsItsLayoutWhenEmptied() {
        Project project;
        auto grass = namedAsset<Definition>("grass");
        grass.shape = Shape::filledWith(16, ownMaterial, {.layout = Layout::Slabs});
        const AssetId id = project.add(grass);
        for (const bool fill : {false, true}) {
            CellEditor editor(project, gridOf(project, id));
            const Box all = Box::around({0, 0, 0}).scaled(16);
            fill ? editor.add(all, {}) : editor.erase(all);
            putGrid(project, id, editor.build());
            QCOMPARE(project.definitions[0].shape->filledCount(), fill ? 4096 : 0);
            QVERIFY(project.definitions[0].shape->style().layout == Layout::Slabs);
        }
    }
};

VX_TEST(CellEditorTest)
#include "cell_editor_test.moc"
