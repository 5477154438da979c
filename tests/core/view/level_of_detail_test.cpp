#include "core/mesh/coarse_mesh.h"
#include "core/terrain/terrain.h"
#include "core/view/draw_list.h"
#include "core/voxel/grid_builder.h"
#include "tests/support/random_project.h"
#include "tests/support/test_registry.h"
#include "tests/support/unit_faces.h"

using namespace vx;
using namespace std::chrono_literals;

class LevelOfDetailTest : public QObject {
    Q_OBJECT

    static constexpr int side = 64;
    Project project_;
    AssetId level_{};

    static Viewpoint over(glm::dvec3 target, double distance) {
        return {{.target = target, .distance = distance}, {640, 360}};
    }

    static void settle(SceneMeshes& meshes, const Viewpoint& viewpoint) {
        do {
            meshes.work(viewpoint, 1000ms);
        } while (!meshes.settled());
    }

    static std::int64_t trianglesSeen(const SceneMeshes& meshes, const Viewpoint& viewpoint) {
        std::int64_t triangles = 0;
        for (const DrawList::Item& item :
             listDraws(meshes, cameraLens(viewpoint.camera, 640.0 / 360, meshes.bounds()), viewpoint.camera.eye())
                 .items) {
            for (const RegionMeshPtr& region : item.batch->regions) {
                for (const auto& [style, vertices] : region->quads) {
                    triangles += (style.sides & item.sides) != 0 ? std::ssize(vertices) / 2 * item.copyCount : 0;
                }
            }
        }
        return triangles;
    }

    /// The columns of blocks over which the level's own grid draws nothing.
    int holesIn(const SceneMeshes& meshes) const {
        std::vector<bool> covered(side * side);
        for (const DetailChoice::Draw& draw : meshes.shown().at({level_, 0}).choice->draws) {
            for (const BatchPtr& batch : draw.batches) {
                Box{{batch->low.x, 0, batch->low.z}, {batch->high.x, 1, batch->high.z}}.forEach(
                    [&](glm::ivec3 at) { covered[at.x + side * at.z] = true; });
            }
        }
        return static_cast<int>(std::ranges::count(covered, false));
    }

private slots:
    void initTestCase() {
        test::Random random(1);
        project_.settings.resolution = 8;
        auto rock = namedAsset<Object>("rock");
        GridBuilder lump;
        lump.fill({{0, 0, 0}, {2, 2, 2}}, {.shape = test::randomShape(random, 8, 0)});
        rock.grid = lump.build();
        std::vector<Instance> instances(180, {.object = project_.add(rock)});
        for (Instance& instance : instances) {
            instance.position = {random.between(0, side - 2), 14, random.between(0, side - 2)};
        }
        auto level = namedAsset<Level>("hills");
        level.grid =
            generateTerrain(project_, {},
                            {.box = {{0, 0, 0}, {side, 16, side}}, .surface = TerrainSurface::Smooth, .strata = {{}}})
                .value();
        level.instances = instances;
        level_ = project_.add(level);
    }

    // Then whatever a finer neighbour hides against this box is covered, and no crack can open.
    void aCoarseMeshEnclosesEveryCellOfItsBox() {
        QVERIFY(test::holdsForSeeds(20, [](test::Random& random) {
            Project project;
            project.settings.resolution = 4;
            GridBuilder builder;
            for (int block = 0; block < 60; ++block) {
                builder.set({random.between(0, 7), random.between(0, 3), random.between(0, 3)},
                            {.shape = test::randomShape(random, 4, 0)});
            }
            const Grid grid = builder.build();
            const Box blocks{{0, 0, 0}, {8, 8, 8}};
            const test::UnitFaces coarse = test::facesOfViewMesh(
                project, meshCoarsely(BlockResolver(project), grid, blocks, random.between(1, 4)), blocks.low);
            for (const auto& [face, color] : test::facesByRule(project, grid)) {
                int depth = 0;
                for (int y = face[1]; y < 32; ++y) {
                    depth += static_cast<int>(coarse.count({face[0], y, face[2], indexOf(Direction::Top)}));
                    depth -= static_cast<int>(coarse.count({face[0], y + 1, face[2], indexOf(Direction::Bottom)}));
                }
                VX_CLAIM(depth == 1);
            }
        }));
    }

    void aBorderFaceGoesOnlyAgainstACompletelyFullCell() {
        const auto borderFaces = [](const Block& neighbour) {
            GridBuilder grid;
            grid.set({0, 0, 0}, {});
            grid.set({1, 0, 0}, neighbour);
            return std::ranges::count(meshCoarsely(BlockResolver({}), grid.build(), Box::around({0, 0, 0}), 4).quads,
                                      Direction::Right, &ViewQuad::direction);
        };
        QCOMPARE(borderFaces({}), 0);
        QCOMPARE(
            borderFaces({.shape = Shape::fromRuns(16, std::array{CellRun{4095, ownMaterial}, CellRun{1, emptyCell}})}),
            1);
    }

    void everyFrameOfAFlightKeepsItsBudgetAndHasNoHole() {
        constexpr ViewBudget budget{.triangles = 40000, .meshBytes = 4 << 20};
        SceneMeshes meshes(budget);
        meshes.show(project_, level_, {});
        settle(meshes, over({32, 8, 32}, 3000));
        for (int stop = 0; stop < 5; ++stop) {
            const Viewpoint viewpoint = over({6 + 13 * stop, 10, 60 - 13 * stop}, stop == 3 ? 200 : 12);
            do {
                meshes.work(viewpoint, 0ms);
                QCOMPARE(holesIn(meshes), 0);
                QVERIFY(trianglesSeen(meshes, viewpoint) <= budget.triangles);
            } while (!meshes.settled());
            QVERIFY2(trianglesSeen(meshes, viewpoint) > budget.triangles / 4,
                     "detail should use the budget that there is");
            QVERIFY(meshes.meshBytes() <= 2 * budget.meshBytes);
        }
    }

    void aSideIsLeftOutOnlyWhenNoneOfItsFacesCanLookAtTheEye() {
        QVERIFY(test::holdsForSeeds(200, [](test::Random& random) {
            const auto vector = [&](double reach) {
                return glm::dvec3{random.real(-reach, reach), random.real(-reach, reach), random.real(-reach, reach)};
            };
            const Camera camera{.target = vector(9),
                                .yaw = random.real(0, 360),
                                .pitch = random.real(-89, 89),
                                .distance = 9,
                                .orthographic = random.chance(0.5)};
            const glm::dmat4 placement(glm::dmat4x3{vector(2), vector(2), vector(2), vector(9)});
            const Bounds box{{-1, 0, 1}, {2, 2, 5}};
            const std::uint8_t sides = cameraLens(camera, 1, {}).sidesSeen(box, placement);
            for (const Direction direction : allDirections) {
                const glm::dvec3 normal = glm::dvec3(normalOf(direction)) * glm::inverse(glm::dmat3(placement));
                const glm::dvec3 hindmost = placement * glm::dvec4(isPositive(direction) ? box.low : box.high, 1);
                const bool faces =
                    glm::dot(normal, camera.orthographic ? camera.axes()[2] : camera.eye() - hindmost) > 0;
                VX_CLAIM(faces == ((sides >> indexOf(direction) & 1) != 0));
            }
        }));
    }

    void aHurriedCameraGetsFewerTrianglesAndRestBringsThemBack() {
        Viewpoint viewpoint = over({32, 10, 32}, 40);
        SceneMeshes meshes;
        meshes.show(project_, level_, {});
        settle(meshes, viewpoint);
        const std::int64_t sharp = trianglesSeen(meshes, viewpoint);
        viewpoint.hurry = sharp / 5;
        settle(meshes, viewpoint);
        QVERIFY(trianglesSeen(meshes, viewpoint) <= sharp / 5 && trianglesSeen(meshes, viewpoint) > sharp / 25);
        QCOMPARE(holesIn(meshes), 0);
        viewpoint.hurry.reset();
        QVERIFY(meshes.work(viewpoint, 0ms));
        QCOMPARE(trianglesSeen(meshes, viewpoint), sharp);
    }

    void noiseKeepsTheBudgetsAndIsSharpNearTheEye() {
        test::Random random(1);
        Project project;
        project.settings.resolution = 8;
        GridBuilder grid;
        Box{{0, 0, 0}, {16, 4, 16}}.forEach([&](glm::ivec3 at) {
            std::vector<CellValue> cells(512);
            std::ranges::generate(cells, [&] { return random.chance(0.5) ? ownMaterial : emptyCell; });
            grid.set(at, {.shape = Shape::fromCells(8, cells)});
        });
        auto level = namedAsset<Level>("noise");
        level.grid = grid.build();
        const AssetId id = project.add(level);
        constexpr ViewBudget budget{.triangles = 200'000, .meshBytes = 32 << 20};
        const Viewpoint viewpoint = over({15, 4, 15}, 2);
        SceneMeshes meshes(budget);
        meshes.show(project, id, {});
        settle(meshes, viewpoint);
        QVERIFY(trianglesSeen(meshes, viewpoint) <= budget.triangles);
        QVERIFY(meshes.meshBytes() <= budget.meshBytes);
        QVERIFY2(trianglesSeen(meshes, viewpoint) > 40'000, "only full detail has that many");
    }

    void anEditRebuildsOnlyItsOwnRegionAndReachesTheCoarseMeshes() {
        const Viewpoint near = over({41.5, 12, 41.5}, 8);
        const Viewpoint far = over({32, 8, 32}, 5000);
        SceneMeshes meshes;
        meshes.show(project_, level_, {});
        settle(meshes, far);
        const std::int64_t before = trianglesSeen(meshes, far);
        settle(meshes, near);
        meshes.takeRebuilt();

        Project edited = project_;
        edited.levels.update(level_, [](Level& level) {
            GridBuilder grid(level.grid);
            grid.set({41, 41, 41}, {});
            level.grid = grid.build();
        });
        meshes.show(edited, level_, {});
        settle(meshes, over({41.5, 41, 41.5}, 8));
        QVERIFY(std::ranges::count(meshes.takeRebuilt(), Box{{40, 40, 40}, {44, 44, 44}}) == 1);
        settle(meshes, far);
        QCOMPARE(trianglesSeen(meshes, far), before + 12);

        settle(meshes, near);
        meshes.takeRebuilt();
        edited.levels.update(level_, [](Level& level) {
            GridBuilder grid(level.grid);
            grid.erase({41, 1, 41});
            level.grid = grid.build();
        });
        meshes.show(edited, level_, {});
        settle(meshes, near);
        QVERIFY(meshes.takeRebuilt() == std::vector<Box>({{{40, 0, 40}, {44, 4, 44}}}));
    }
};

VX_TEST(LevelOfDetailTest)
#include "level_of_detail_test.moc"
