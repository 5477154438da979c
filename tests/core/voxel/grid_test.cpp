#include "core/voxel/grid_builder.h"
#include "tests/support/property.h"
#include "tests/support/test_registry.h"

using namespace vx;

class GridTest : public QObject {
    Q_OBJECT

    static Block blockOf(int definition) { return {.definition = static_cast<AssetId>(definition)}; }

private slots:
    void editsAgreeWithAPlainMap() {
        QVERIFY(test::holdsForSeeds(20, [](test::Random& random) {
            std::map<glm::ivec3, int, PositionLess> expected;
            GridBuilder builder;
            for (int edit = 0; edit < 30; ++edit) {
                const glm::ivec3 low(random.between(-140, -120), random.between(-9, 9), random.between(-9, 9));
                const Box box{low, low + glm::ivec3(random.between(1, 20), random.between(1, 4), random.between(1, 4))};
                const int definition = random.between(0, 3);
                definition == 0 ? builder.clear(box) : builder.fill(box, blockOf(definition));
                box.forEach([&](glm::ivec3 at) { expected[at] = definition; });
                if (random.chance(0.2)) {
                    builder.build();
                }
            }
            std::erase_if(expected, [](const auto& entry) { return entry.second == 0; });
            std::map<glm::ivec3, int, PositionLess> found;
            Box bounds;
            const Grid grid = builder.build();
            grid.forEachBlock([&](glm::ivec3 at, const Block& block) {
                found[at] = static_cast<int>(block.definition);
                bounds = bounds.united(Box::around(at));
            });
            VX_CLAIM(found == expected);
            VX_CLAIM(grid.bounds() == bounds);
        }));
    }

    void anEditSharesEveryOtherChunk() {
        GridBuilder builder;
        builder.fill({{0, 0, 0}, {320, 16, 320}}, blockOf(1));
        const Grid before = builder.build();
        QVERIFY(before.chunkAt({3, 0, 3})->isUniform());

        builder.erase({50, 3, 70});
        const Grid after = builder.build();
        QVERIFY(after.chunksDifferingFrom(before) == std::vector<glm::ivec3>({{3, 0, 4}}));
        QVERIFY(after.blocksDifferingFrom(before) == std::vector<glm::ivec3>({{50, 3, 70}}));
        QVERIFY(before.blockAt({50, 3, 70}) != nullptr);

        builder.set({50, 3, 70}, blockOf(1));
        QVERIFY(builder.build() == before);
    }

    void anEditThatChangesNothingKeepsTheGrid() {
        GridBuilder builder;
        builder.set({1, 2, 3}, blockOf(1));
        const Grid before = builder.build();
        builder.set({1, 2, 3}, blockOf(1));
        builder.erase({99, 0, 0});
        QVERIFY(builder.build().sameAs(before));
    }

    void transformingReplacesAndRemoves() {
        GridBuilder builder;
        builder.set({0, 0, 0}, blockOf(1));
        builder.set({1, 0, 0}, blockOf(2));
        builder.set({40, 0, 0}, blockOf(3));
        const Grid before = builder.build();
        const Grid after = before.transformed([](const Block& block) -> std::optional<Block> {
            if (block == blockOf(1)) {
                return std::nullopt;
            }
            return blockOf(3);
        });
        QVERIFY(after.blockAt({0, 0, 0}) == nullptr);
        QVERIFY(*after.blockAt({1, 0, 0}) == blockOf(3));
        QCOMPARE(after.chunkAt({2, 0, 0}), before.chunkAt({2, 0, 0}));
    }
};

VX_TEST(GridTest)
#include "grid_test.moc"
