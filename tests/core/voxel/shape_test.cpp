#include "core/model/color_reduction.h"
#include "core/model/palette.h"
#include "core/voxel/shape_pool.h"
#include "tests/support/random_project.h"
#include "tests/support/test_registry.h"

#include <numeric>

using namespace vx;

class ShapeTest : public QObject {
    Q_OBJECT

private slots:
    void everyWayInGivesTheSameShape() {
        QVERIFY(test::holdsForSeeds(24, [](test::Random& random) {
            const int resolution = validResolutions[random.between(0, 3)];
            std::vector<CellValue> cells = test::randomShape(random, resolution, random.between(0, 255))->cells();
            std::ranges::replace(cells, ownMaterial, 7);
            std::vector<std::uint8_t> bytes(cells.size());
            std::ranges::transform(cells, bytes.begin(), [](CellValue value) { return std::max(value, 0); });
            const ShapePtr shape = Shape::fromCells(resolution, cells);
            VX_CLAIM(shape->cells() == cells);
            Box bounds;
            Box{glm::ivec3(0), glm::ivec3(resolution)}.forEach(
                [&](glm::ivec3 at) { bounds = shape->filled(at) ? bounds.united(Box::around(at)) : bounds; });
            VX_CLAIM(shape->bounds() == bounds);
            VX_CLAIM(shape->filledCount() == std::ssize(cells) - std::ranges::count(cells, emptyCell));
            VX_CLAIM(*Shape::fromRuns(resolution, shape->runs()) == *shape);
            VX_CLAIM(*Shape::fromColorBytes(resolution, bytes) == *shape);
            VX_CLAIM(*shape->turned(1)->turned(3) == *shape);
        }));
    }

    void aTurnIsCounterClockwiseFromAbove() {
        const ShapePtr corner =
            Shape::fromRuns(16, std::array{CellRun{15, emptyCell}, CellRun{1, 3}, CellRun{4080, emptyCell}});
        QVERIFY(corner->bounds() == Box::around({15, 0, 0}));
        QVERIFY(corner->turned(1)->bounds() == Box::around({0, 0, 0}));
        QCOMPARE(corner->turned(2)->value({0, 0, 15}), 3);
    }

    void holdsAsManyColoursAsItHasCells() {
        for (const int count : {255, 256, 257, 32 * 32 * 32}) {
            std::vector<CellValue> cells(32UZ * 32 * 32, ownMaterial);
            std::iota(cells.begin(), cells.begin() + count, 1000);
            const ShapePtr shape = Shape::fromCells(32, cells)->turned(1)->turned(3);
            for (int index = 0; index < std::ssize(cells); ++index) {
                QCOMPARE(shape->value(index), cells[index]);
            }
        }
    }

    void equalShapesAreStoredOnce() {
        ShapePool pool;
        const ShapePtr first = pool.intern(Shape::filledWith(16, 2));
        QCOMPARE(pool.intern(Shape::filledWith(16, 2)), first);
        QVERIFY(pool.intern(Shape::filledWith(16, 2, {.layout = Layout::Slabs})) != first);
    }
};

VX_TEST(ShapeTest)
#include "shape_test.moc"
