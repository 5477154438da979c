#include "core/model/picking.h"
#include "core/physics/walker.h"
#include "core/placement/instances.h"
#include "core/placement/rotations.h"
#include "core/voxel/grid_builder.h"
#include "tests/support/random_level.h"
#include "tests/support/test_registry.h"

using namespace vx;

class CollisionTest : public QObject {
    Q_OBJECT

    static constexpr double cellSize = 1.0 / test::RandomLevel::resolution;

    static glm::dvec3 randomPoint(test::Random& random, double reach) {
        return {random.real(-reach, reach), random.real(-reach, reach), random.real(-reach, reach)};
    }

    /// Where a ray enters a cell, and across which axis.
    static std::optional<std::pair<double, int>> entryInto(glm::ivec3 cell, const Ray& ray) {
        std::pair<double, int> enter{0, -1};
        double leave = 1e9;
        for (int axis = 0; axis < 3; ++axis) {
            const double a = (cell[axis] * cellSize - ray.origin[axis]) / ray.direction[axis];
            const double b = ((cell[axis] + 1) * cellSize - ray.origin[axis]) / ray.direction[axis];
            enter = std::max(enter, {std::min(a, b), axis});
            leave = std::min(leave, std::max(a, b));
        }
        return enter.first < leave ? std::optional(enter) : std::nullopt;
    }

    /// A random level with one instance at any angle and scale.
    struct Sample : test::RandomLevel {
        explicit Sample(test::Random& random) : RandomLevel(random) {
            addInstance(project, level,
                        {.object = object,
                         .position = randomPoint(random, 2),
                         .rotation = fromEulerAngles(randomPoint(random, 180)),
                         .scale = {random.real(0.6, 1.4), random.real(0.6, 1.4), random.chance(0.5) ? 1 : -1}});
            scene = sceneOf(project, level);
            transform = scene.placements[0].transform;
        }

        Scene scene;
        glm::dmat4 transform{1};
    };

    /// A floor from x = -2 to 11, with `obstacle` across it at x = 3.
    static SolidCells corridor(const std::function<Block(Project&)>& obstacle, int height = 1) {
        Project project;
        GridBuilder grid;
        grid.fill({{-2, -1, -2}, {12, 0, 3}}, {});
        grid.fill({{3, 0, -2}, {4, height, 3}}, obstacle(project));
        const AssetId level = test::addLevel(project, grid.build());
        return {project, sceneOf(project, level)};
    }

    static constexpr double facingPlusX = -90;

private slots:
    void raycastAgreesWithBruteForce() {
        QVERIFY(test::holdsForSeeds(25, [](test::Random& random) {
            const Sample sample(random);
            const Project& project = sample.project;
            const Scene& scene = sample.scene;
            const std::array cells{test::filledCells(project, scene.grid),
                                   test::filledCells(project, scene.models[0].grid)};
            for (int shot = 0; shot < 12; ++shot) {
                const glm::dvec3 origin = randomPoint(random, random.chance(0.5) ? 2 : 20);
                Ray ray{origin, glm::normalize(randomPoint(random, 2) - origin)};
                if (random.chance(0.2)) {
                    ray.direction[random.between(0, 2)] = 0;
                }
                const bool solidOnly = random.chance(0.3);
                RayOptions options{.maxDistance = random.real(1, 40)};
                options.filter = [&](const Block& block) { return !solidOnly || isSolid(project, block); };

                std::optional<PickHit> expected;
                for (const int instance : {-1, 0}) {
                    const Ray own = instance < 0 ? ray : ray.transformed(glm::inverse(sample.transform));
                    for (const test::FilledCell& filled : cells[instance + 1]) {
                        const auto entry = filled.solid || !solidOnly ? entryInto(filled.cell, own) : std::nullopt;
                        if (entry && entry->first < (expected ? expected->distance : options.maxDistance)) {
                            const int axis = std::max(entry->second, 0);
                            expected = {{entry->first, filled.cell >> 2, filled.cell,
                                         directionAlong(axis, own.direction[axis] < 0), filled.definition},
                                        instance};
                        }
                    }
                }
                const auto hit = pick(project, sample.level, ray, options);
                VX_CLAIM(hit.has_value() == expected.has_value());
                if (hit) {
                    VX_CLAIM(std::abs(hit->distance - expected->distance) < 1e-9);
                    VX_CLAIM(hit->cell == expected->cell && hit->block == expected->block);
                    VX_CLAIM(hit->definition == expected->definition && hit->instance == expected->instance);
                    VX_CLAIM(hit->distance == 0 || hit->face == expected->face);
                }
            }
        }));
    }

    void sweepAgreesWithBruteForce() {
        QVERIFY(test::holdsForSeeds(15, [](test::Random& random) {
            const Sample sample(random);
            const Project& project = sample.project;
            const Scene& scene = sample.scene;

            std::vector<glm::ivec3> solid;
            std::set<glm::ivec3, PositionLess> inObject;
            for (const test::FilledCell& filled : test::filledCells(project, scene.grid)) {
                if (filled.solid) {
                    solid.push_back(filled.cell);
                }
            }
            for (const test::FilledCell& filled : test::filledCells(project, scene.models[0].grid)) {
                if (filled.solid) {
                    inObject.insert(filled.cell);
                }
            }
            const glm::dmat4 inverse = glm::inverse(sample.transform);
            Box::around(glm::dvec3(sample.transform[3]) / cellSize).grown(20).forEach([&](glm::ivec3 cell) {
                if (inObject.contains(
                        glm::floor(inverse * glm::dvec4((glm::dvec3(cell) + 0.5) * cellSize, 1) / cellSize))) {
                    solid.push_back(cell);
                }
            });

            const SolidCells cells(project, scene);
            for (int move = 0; move < 30; ++move) {
                glm::dvec3 low = randomPoint(random, 3);
                low = random.chance(0.3) ? glm::round(low / cellSize) * cellSize : low;
                const Bounds box{low, low + glm::dvec3(random.between(1, 8), random.between(1, 8), 2) / 8.0};
                const int axis = random.between(0, 2);
                const double distance = random.real(-6, 6);
                double free = std::abs(distance);
                for (const glm::ivec3 cell : solid) {
                    const glm::dvec3 ahead = glm::dvec3(cell) * cellSize - box.high;
                    const glm::dvec3 behind = box.low - glm::dvec3(cell + 1) * cellSize;
                    const glm::dvec3 apart = glm::max(ahead, behind);
                    const double gap = distance > 0 ? ahead[axis] : behind[axis];
                    if (apart[(axis + 1) % 3] < 0 && apart[(axis + 2) % 3] < 0 && gap >= 0) {
                        free = std::min(free, gap);
                    }
                }
                VX_CLAIM(std::abs(cells.sweep(box, axis, distance) - std::copysign(free, distance)) < 1e-6);
            }
        }));
    }

    void aWalkerStepsUpASlabButNotABlock() {
        const SolidCells slab = corridor([](Project&) { return Block{.shape = test::slabShape(16, 8)}; });
        Walker walker(slab, {0, 2, 0}, facingPlusX);
        walker.advance(slab, {}, 1);
        QCOMPARE(walker.feet().y + 1, 1.0);
        walker.advance(slab, {.forward = 1}, 0.8);
        QCOMPARE(walker.feet().y, 0.5);

        const SolidCells block = corridor([](Project&) { return Block{}; });
        walker = Walker(block, {0, 0, 0}, facingPlusX);
        walker.advance(block, {.forward = 1}, 2);
        QCOMPARE(walker.body().high.x, 3.0);
        walker.advance(block, {.forward = 1, .jump = true}, 1);
        QVERIFY(walker.feet().x > 4);
    }

    void aWalkerCannotJumpTwoBlocksButPassesThroughPlants() {
        const SolidCells wall = corridor([](Project&) { return Block{}; }, 2);
        Walker walker(wall, {0, 0, 0}, facingPlusX);
        walker.advance(wall, {.forward = 1, .jump = true, .run = true}, 3);
        QCOMPARE(walker.body().high.x, 3.0);

        const SolidCells reeds = corridor(
            [](Project& project) { return Block{test::addDefinition(project, "reed", RenderMode::Billboard)}; }, 2);
        walker.advance(reeds, {.forward = 1}, 1);
        QVERIFY(walker.feet().x > 6);
    }

    void aWalkerWhoStartsInsideIsLiftedOut() {
        const SolidCells wall = corridor([](Project&) { return Block{}; }, 5);
        QCOMPARE(Walker(wall, {3.5, 0.3, 0}, 0).feet().y, 5.0);
    }
};

VX_TEST(CollisionTest)
#include "collision_test.moc"
