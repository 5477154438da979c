#include "core/model/raycast.h"
#include "core/placement/instances.h"
#include "core/terrain/blast.h"
#include "core/terrain/scatter.h"
#include "core/terrain/terrain.h"
#include "core/voxel/grid_builder.h"
#include "tests/support/random_level.h"
#include "tests/support/test_registry.h"

using namespace vx;

class TerrainTest : public QObject {
    Q_OBJECT

    Project project_;
    AssetId grass_ = test::addDefinition(project_, "grass");
    AssetId dirt_ = test::addDefinition(project_, "dirt");
    AssetId stone_ = test::addDefinition(project_, "stone");
    AssetId water_ = test::addDefinition(project_, "water", RenderMode::Transparent);
    AssetId flower_ = test::addDefinition(project_, "flower", RenderMode::Billboard);
    AssetId reed_ = test::addDefinition(project_, "reed", RenderMode::Billboard);

    TerrainOptions meadow(TerrainSurface surface) const {
        return {.surface = surface, .strata = {{grass_, 1}, {dirt_, 2}, {stone_, 1}}};
    }

    double heightAt(const Grid& grid, double x, double z) const {
        return 100 - raycast(project_, grid, {{x, 100, z}, {0, -1, 0}})->distance;
    }

    /// Terrain of one height all over, which may end in a half block.
    Grid flat(TerrainOptions options, double height) const {
        options.relief = 1 - height / options.box.size().y;
        options.heightMap = std::make_shared<Image>(1, 1, Color{0, 0, 0});
        return *generateTerrain(project_, {}, options);
    }

private slots:
    void eachSurfaceHasItsOwnSteps() {
        for (const auto& [surface, steps] : {std::pair(TerrainSurface::Blocks, 1),
                                             {TerrainSurface::TopCap, 2},
                                             {TerrainSurface::Slabs, 2},
                                             {TerrainSurface::Smooth, 16}}) {
            const Grid grid = *generateTerrain(project_, {}, meadow(surface));
            std::set<double> fractions;
            for (int index = 0; index < 32 * 32; ++index) {
                const double height = heightAt(grid, index % 32 + 0.51, (index >> 5) + 0.51);
                QVERIFY(height >= 6 && height <= 16);
                fractions.insert(height - std::floor(height));
            }
            QCOMPARE(std::ssize(fractions), steps);
        }
    }

    void theSeedDecidesAndBoxesJoin() {
        QVERIFY(test::holdsForSeeds(8, [&](test::Random& random) {
            TerrainOptions options = meadow(static_cast<TerrainSurface>(random.between(0, 3)));
            options.seed = random.between(0, 1 << 30);
            options.box = Box{{0, 0, 0}, {20, 40, 9}}.moved({random.between(-40, 40), random.between(-40, 40), -3});
            const Grid whole = *generateTerrain(project_, {}, options);
            TerrainOptions left = options;
            TerrainOptions right = options;
            left.box.high.x = right.box.low.x = options.box.low.x + random.between(1, 19);
            VX_CLAIM(*generateTerrain(project_, *generateTerrain(project_, {}, left), right) == whole);
            ++options.seed;
            VX_CLAIM(*generateTerrain(project_, whole, options) != whole);
            VX_CLAIM(*generateTerrain(project_, whole, options) == *generateTerrain(project_, {}, options));
        }));
    }

    void strataAndWaterLieInOrder() {
        const auto column = [](const Grid& grid) {
            std::vector<AssetId> definitions;
            for (glm::ivec3 at(3, 0, 3); grid.blockAt(at) != nullptr; ++at.y) {
                definitions.push_back(grid.blockAt(at)->definition);
            }
            return definitions;
        };
        TerrainOptions options = meadow(TerrainSurface::TopCap);
        const Grid capped = flat(options, 4.5);
        QVERIFY(column(capped) == std::vector({stone_, stone_, dirt_, dirt_, grass_}));
        QCOMPARE(capped.blockAt({3, 4, 3})->shape->style().layout, Layout::TopCap);
        QCOMPARE(flat(meadow(TerrainSurface::Slabs), 4).blockAt({3, 3, 3})->secondary, grass_);

        options.water = water_;
        options.waterLevel = 5;
        QVERIFY(column(flat(options, 2.5)) == std::vector({stone_, dirt_, dirt_, water_, water_}));
    }

    void aHeightMapIsStretchedOverTheBox() {
        TerrainOptions options = meadow(TerrainSurface::Blocks);
        Image map(2, 2, {0, 0, 0});
        map.at(1, 0) = {};
        options.heightMap = std::make_shared<Image>(map);
        options.relief = 0.75;
        const Grid grid = *generateTerrain(project_, {}, options);
        QCOMPARE(heightAt(grid, 31.5, 0.5), 16.0);
        QCOMPARE(heightAt(grid, 31.5, 31.5), 4.0);
        QCOMPARE(heightAt(grid, 0.5, 0.5), 4.0);
    }

    void impossibleTerrainIsRefused() {
        QVERIFY(!generateTerrain(project_, {}, {.box = {}}));
        QVERIFY(!generateTerrain(project_, {}, {.box = {{0, 0, 0}, {5000, 4, 4}}}));
        QVERIFY(!generateTerrain(project_, {}, {.relief = 2}));
    }

    void scatterFollowsItsOddsAndOverwritesNothing() {
        Project project = project_;
        GridBuilder grid;
        grid.fill({{0, 0, 0}, {64, 1, 64}}, {grass_});
        grid.fill({{64, 0, 0}, {80, 1, 64}}, {stone_});
        grid.fill({{0, 1, 0}, {64, 2, 1}}, {stone_});
        const Grid before = grid.build();
        const AssetId level = test::addLevel(project, before);
        const ScatterOptions options{.items = {{flower_, 3}, {reed_, 1}}, .ground = {grass_}};
        const Scattered result = *scatter(project, level, before.bounds(), options);
        QCOMPARE(result.spots, 64 * 63);
        QVERIFY(result.placed > 520 && result.placed < 690);

        const Grid after = gridOf(result.project, level);
        int flowers = 0;
        for (const glm::ivec3 at : after.blocksDifferingFrom(before)) {
            QVERIFY(before.blockAt(at) == nullptr && at.y == 1 && at.x < 64);
            flowers += after.blockAt(at)->definition == flower_ ? 1 : 0;
        }
        QVERIFY(flowers > result.placed * 0.68 && flowers < result.placed * 0.82);
        QVERIFY(scatter(result.project, level, after.bounds(), options)->project == result.project);
        QVERIFY(!scatter(project, level, before.bounds(), {}));
    }

    void plantsStandOnHalfBlocksAndObjectsKeepApart() {
        Project project = project_;
        const AssetId level = test::addLevel(project, flat(meadow(TerrainSurface::TopCap), 4.5));
        const Box area{{0, 0, 0}, {8, 16, 8}};
        ScatterOptions options{.items = {{flower_}}, .probability = 1};
        const Scattered plants = *scatter(project, level, area, options);
        QCOMPARE(plants.placed, 64);
        QVERIFY(plants.project.objects.empty() && plants.project.levels[0].instances->empty());
        QCOMPARE(plants.project.levels[0].grid.blockAt({3, 5, 3})->drop, 8);
        QCOMPARE(scatter(plants.project, level, area, options)->placed, 0);
        options.onPartBlocks = false;
        QCOMPARE(scatter(project, level, area, options)->placed, 0);

        GridBuilder wide;
        wide.fill({{0, 0, 0}, {3, 2, 3}}, {});
        Object hut = namedAsset<Object>("hut");
        hut.grid = wide.build();
        hut.pivot = {1.5, 1, 1.5};
        options.items = {{project.add(hut)}};
        const Scattered huts = *scatter(project, level, area, options);
        QCOMPARE(huts.placed, 9);
        QCOMPARE(instanceBounds(huts.project, huts.project.levels[0].instances->back()).low.y, 4.5);
        const InstanceTree tree(scatter(huts.project, level, area.moved({16, 0, 0}), options)->project, level);
        QVERIFY(tree.size() == 19 && tree.childrenOf(0).size() == 18);
    }

    void aBlastCarvesACopyOfWhatItHits() {
        Project project = project_;
        GridBuilder cube;
        cube.fill({{0, 0, 0}, {2, 2, 2}}, {stone_});
        Object crate = namedAsset<Object>("crate");
        crate.grid = cube.build();
        const AssetId object = project.add(crate);
        const AssetId level = test::addLevel(project, {});
        addInstance(project, level, {.object = object, .scale = {1, 2, 1}});
        addInstance(project, level, {.object = object, .position = {10, 0, 0}});
        addInstance(project, level, {.object = object, .position = {1, 4.2, 1}, .scale = glm::dvec3(0.1)});
        const Project once = blastLevel(project, level, {1, 4, 1}, 0.75);
        QVERIFY(*once.objects.find(object) == *project.objects.find(object));
        QCOMPARE(once.levels[0].instances->size(), 2U);
        QVERIFY(once.levels[0].instances->back().object == object);
        QCOMPARE(pick(once, level, {{1.01, 10, 1.01}, {0, -1, 0}})->distance, 6.75);
        QCOMPARE(blastLevel(once, level, {0, 0, 0}, 0.5).objects.size(), 2U);
        QVERIFY(blastLevel(project, level, {5, 0, 0}, 1) == project);
    }

    void aBlastReachesLessFarIntoHardMaterial() {
        Project project = project_;
        Material granite = namedAsset<Material>("granite");
        granite.hardness = 1;
        const AssetId material = project.add(granite);
        project.definitions.update(stone_, [&](Definition& stone) { stone.material = material; });
        GridBuilder builder;
        builder.fill({{-4, -4, -4}, {0, 0, 4}}, {dirt_});
        builder.fill({{0, -4, -4}, {4, 0, 4}}, {stone_});
        builder.set({0, 0, 0}, {flower_});
        builder.set({3, 0, 0}, {flower_});
        const Grid crater = blast(project, builder.build(), {0, 0, 0}, 2);
        QCOMPARE(heightAt(crater, -0.01, -0.01), -2.0);
        QCOMPARE(heightAt(crater, 0.01, -0.01), -1.0);
        QVERIFY(crater.blockAt({-1, -1, 0}) == nullptr && crater.blockAt({0, 0, 0}) == nullptr);
        QVERIFY(crater.blockAt({3, 0, 0}) != nullptr && !crater.blockAt({1, -1, 0})->shape);
    }
};

VX_TEST(TerrainTest)
#include "core/model/picking.h"
#include "terrain_test.moc"
