#include "core/tools/brush_shapes.h"
#include "core/tools/motion.h"
#include "tests/support/property.h"
#include "tests/support/test_registry.h"

#include <set>

using namespace vx;

class VoxelSetTest : public QObject {
    Q_OBJECT

    static Box randomBox(test::Random& random, int longest) {
        const auto triple = [&](int low, int high) {
            return glm::ivec3{random.between(low, high), random.between(low, high), random.between(low, high)};
        };
        const glm::ivec3 low = triple(-8, 2);
        return {low, low + triple(1, longest)};
    }

private slots:
    void agreesWithAPlainSet() {
        QVERIFY(test::holdsForSeeds(20, [](test::Random& random) {
            VoxelSet set;
            std::set<glm::ivec3, PositionLess> expected;
            for (int step = 0; step < 8; ++step) {
                const Box box = randomBox(random, 9);
                const bool insert = random.chance(0.6);
                insert ? set.insert(box) : set.erase(box);
                box.forEach([&](glm::ivec3 at) { insert ? void(expected.insert(at)) : void(expected.erase(at)); });
            }
            std::vector<glm::ivec3> listed;
            Box bounds;
            for (const Box& box : set.boxes()) {
                box.forEach([&](glm::ivec3 at) { listed.push_back(at); });
                bounds = bounds.united(box);
            }
            std::ranges::sort(listed, PositionLess{});
            VX_CLAIM(std::ranges::equal(listed, expected));
            VX_CLAIM(set.count() == std::ssize(expected));
            VX_CLAIM(set.bounds() == bounds);
            const VoxelSet tops = set.shell(Direction::Top);
            VX_CLAIM(std::ranges::all_of(expected, [&](glm::ivec3 at) {
                return set.contains(at) && tops.contains(at) != expected.contains(at + glm::ivec3(0, 1, 0));
            }));
        }));
    }

    void anEllipsoidFillsItsBoxAndIsSymmetric() {
        QVERIFY(test::holdsForSeeds(30, [](test::Random& random) {
            const Box box = randomBox(random, 20);
            const VoxelSet round = roundedBox(box, random.between(-1, 2));
            VX_CLAIM(round.bounds() == box);
            VoxelSet flipped;
            const Motion flip = Motion::flip(random.between(0, 2));
            for (const Box& part : round.boxes()) {
                flipped.insert(flip.of(part, box));
            }
            VX_CLAIM(flipped == round);
        }));
        QCOMPARE(roundedBox(cubeAround({0, 0, 0}, 3)).count(), 7);
        QCOMPARE(roundedBox({{0, 0, 0}, {4, 5, 4}}, 1).count(), 12 * 5);
    }

    void fourTurnsGiveABoxBack() {
        QVERIFY(test::holdsForSeeds(30, [](test::Random& random) {
            const Box start = randomBox(random, 5);
            const Motion turn = Motion::turn(random.between(0, 2));
            Box box = start;
            Box frame = start.united(randomBox(random, 9));
            for (int count = 0; count < 4; ++count) {
                box = turn.of(box, frame);
                frame = turn.of(frame, frame);
            }
            VX_CLAIM(box == start);
        }));
        // Cells and blocks must turn the same way.
        QVERIFY(Motion::turn(1).of(Box::around({1, 2, 3}), {{0, 0, 0}, {16, 16, 16}}).low ==
                turnedCell({1, 2, 3}, 1, 16));
    }
};

VX_TEST(VoxelSetTest)
#include "voxel_set_test.moc"
