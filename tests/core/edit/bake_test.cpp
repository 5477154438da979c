#include "core/edit/bake.h"
#include "core/model/measure.h"
#include "core/voxel/grid_builder.h"
#include "tests/support/random_project.h"
#include "tests/support/test_registry.h"
#include "tests/support/unit_faces.h"

using namespace vx;

class BakeTest : public QObject {
    Q_OBJECT

    static Grid single(const Block& block) {
        GridBuilder grid;
        grid.set({0, 0, 0}, block);
        return grid.build();
    }
    static AssetId addObject(Project& project, Grid grid) {
        auto object = namedAsset<Object>(project.objects.freeName("object"));
        object.grid = std::move(grid);
        return project.add(object);
    }
    static Result<Edited> bake(Project project, std::vector<Instance> instances, Grid ground = {}) {
        auto level = namedAsset<Level>("baked");
        level.grid = std::move(ground);
        for (Instance& instance : instances) {
            instance.id = project.newId();
        }
        level.instances = std::move(instances);
        const AssetId id = project.add(level);
        return bakeInstances(project, id);
    }
    static const Level& levelOf(const Edited& baked) { return *baked.project.levels.findByName("baked"); }
    static Color topColor(const Edited& baked, glm::ivec3 cell) {
        const test::UnitFaces faces = test::facesByRule(baked.project, levelOf(baked).grid);
        const auto found = faces.find({cell.x, cell.y, cell.z, indexOf(Direction::Top)});
        return found != faces.end() ? found->second : Color{0, 0, 0, 0};
    }

private slots:
    void blocksThatLineUpKeepTheirDefinitionsAndImages() {
        QVERIFY(test::holdsForSeeds(10, [](test::Random& random) {
            Project project = test::randomProject(random, 4);
            const Grid source = project.levels[0].grid;
            const int turn = random.between(0, 3);
            const AssetId object = addObject(project, source);
            const Edited baked =
                bake(project, {{.object = object,
                                .position = {5, 0, 0},
                                .rotation = glm::angleAxis(glm::radians(90.0 * turn), glm::dvec3(0, 1, 0))}})
                    .value();
            GridBuilder expected;
            source.forEachBlock([&](glm::ivec3 at, Block block) {
                block.turn = (block.turn + turn) & 3;
                expected.set((turnedVector(2 * at + 1, turn) - 1) / 2 + glm::ivec3(5, 0, 0), block);
            });
            VX_CLAIM(test::facesByRule(baked.project, levelOf(baked).grid) ==
                     test::facesByRule(project, expected.build()));
        }));
    }

    void laterInstancesWinAndColoursSurviveATintedGround() {
        Project project;
        const AssetId red =
            addObject(project, single({.shape = Shape::filledWith(16, 1, {test::addPalette(project, {{200, 0, 0}})})}));
        const AssetId blue =
            addObject(project, single({.shape = Shape::filledWith(16, 1, {test::addPalette(project, {{0, 0, 200}})})}));
        auto soil = namedAsset<Definition>("soil");
        soil.tint = {0, 99, 0};
        const Grid ground = single({.definition = project.add(soil)});
        const Edited baked =
            bake(project, {{.object = red, .position = {0.25, 0, 0}}, {.object = blue, .position = {0.5, 0, 0}}},
                 ground)
                .value();
        QVERIFY(topColor(baked, {3, 15, 0}) == Color({0, 99, 0}));
        QVERIFY(topColor(baked, {4, 15, 0}) == Color({200, 0, 0}));
        QVERIFY(topColor(baked, {8, 15, 0}) == Color({0, 0, 200}));
        QCOMPARE(countFilledCells(baked.project, levelOf(baked).grid), 24 * 16 * 16);
    }

    void imagesThatCannotLineUpBecomeFlatColours() {
        test::Random random(1);
        Project project;
        auto definition = namedAsset<Definition>("brick");
        definition.profile = test::addRandomProfile(project, random, 16);
        const Grid brick = single({.definition = project.add(definition)});
        const AssetId object = addObject(project, brick);
        const Edited baked = bake(project, {{.object = object, .position = {3.0 / 16, 0, 0}}}).value();
        QVERIFY(topColor(baked, {8, 15, 6}) ==
                test::facesByRule(project, brick).find({5, 15, 6, indexOf(Direction::Top)})->second);
        QVERIFY(baked.warnings.empty() && levelOf(baked).grid.blockAt({0, 0, 0})->shape->values().size() > 255);
    }

    void markersAndHiddenInstancesStay() {
        Project project;
        const AssetId cube = addObject(project, single({}));
        const Edited baked = bake(project, {{.name = "spawn"},
                                            {.object = cube, .scale = {2, 1, -1}},
                                            {.object = cube, .position = {9, 0, 0}, .hidden = true}})
                                 .value();
        QCOMPARE(levelOf(baked).instances->size(), 2U);
        QVERIFY(levelOf(baked).grid.bounds() == Box({{0, 0, -1}, {2, 1, 0}}));
        QVERIFY2(!levelOf(baked).grid.blockAt({1, 0, -1})->shape, "a full, unpainted block is plain");
    }

    void anAbsurdScaleIsRefusedAtOnce() {
        Project project;
        const AssetId cube = addObject(project, single({}));
        QVERIFY(bake(project, {{.object = cube, .scale = glm::dvec3(1e5)}}).error().cause.contains("limit"));
    }
};

VX_TEST(BakeTest)
#include "bake_test.moc"
