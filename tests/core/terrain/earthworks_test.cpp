#include "core/edit/bake.h"
#include "core/edit/document.h"
#include "core/edit/part_blocks.h"
#include "core/operations/operation.h"
#include "core/physics/collision.h"
#include "core/placement/object_making.h"
#include "core/terrain/ground_brushes.h"
#include "core/terrain/ground_paths.h"
#include "core/terrain/terrain.h"
#include "tests/support/random_level.h"
#include "tests/support/test_registry.h"

using namespace vx;

class EarthworksTest : public QObject {
    Q_OBJECT

    Project project_;
    AssetId grass_ = test::addDefinition(project_, "grass");
    AssetId dirt_ = test::addDefinition(project_, "dirt");
    AssetId stone_ = test::addDefinition(project_, "stone");
    AssetId brick_ = test::addDefinition(project_, "brick");
    AssetId water_ = test::addDefinition(project_, "water", RenderMode::Transparent);
    AssetId flower_ = test::addDefinition(project_, "flower", RenderMode::Billboard);
    AssetId level_ = test::addLevel(project_, {});

    TerrainOptions meadow(TerrainSurface surface = TerrainSurface::TopCap) const {
        return {.box = {{-20, -3, -20}, {20, 13, 20}},
                .surface = surface,
                .strata = {{grass_, 1}, {dirt_, 2}, {stone_, 1}},
                .water = water_};
    }
    /// Of one height all over, above the floor of the box.
    static TerrainOptions flat(TerrainOptions options, double height) {
        options.relief = 1 - height / options.box.size().y;
        options.heightMap = std::make_shared<Image>(1, 1, Color{0, 0, 0});
        return options;
    }
    Project generated(const TerrainOptions& options, const std::function<void(GridBuilder&)>& build = {}) const {
        Project project = project_;
        project.definitions.update(water_, [](Definition& water) { water.solid = false; });
        GridBuilder grid(generateTerrain(project, {}, options).value());
        if (build) {
            build(grid);
        }
        project.levels.update(level_, [&](Level& level) {
            level.grid = grid.build();
            level.ground = options.ground();
        });
        return project;
    }
    Project dabbed(const Project& project, const GroundDab& dab, int times = 1) const {
        Earthworks works(project, level_);
        for (int time = 0; time < times; ++time) {
            dabGround(works, dab);
            works.build();
        }
        return works.build();
    }
    Project laid(const Project& project, const GroundPath& path) const {
        Earthworks works(project, level_);
        layPath(works, path);
        return works.build();
    }
    static double heightAt(const Project& project, double x, double z) {
        const RayOptions solid{.filter = [&](const Block& block) { return isSolid(project, block); }};
        return 100 - raycast(project, project.levels[0].grid, {{x, 100, z}, {0, -1, 0}}, solid).value().distance;
    }
    static AssetId definitionAt(const Project& project, glm::ivec3 at) {
        const Block* block = project.levels[0].grid.blockAt(at);
        return block != nullptr ? block->definition : AssetId::None;
    }

private slots:
    void levelledGroundIsWhatWouldHaveBeenGenerated() {
        QVERIFY(test::holdsForSeeds(8, [&](test::Random& random) {
            TerrainOptions options = meadow(static_cast<TerrainSurface>(random.between(0, 3)));
            options.box = {{-6, -3, -6}, {6, 13, 6}};
            options.seed = random.between(0, 1000);
            const double height = random.between(6, 28) / 2.0;
            const Project wanted = generated(flat(options, height));
            const Project shaped = dabbed(
                generated(options),
                {.brush = GroundBrush::Flatten, .radius = 12, .strength = 1, .level = heightAt(wanted, 0.5, 0.5)});
            VX_CLAIM(shaped.levels[0].grid == wanted.levels[0].grid);
        }));
    }

    void theGroundOfAnOlderLevelIsGuessed() {
        for (const TerrainSurface surface :
             {TerrainSurface::Blocks, TerrainSurface::TopCap, TerrainSurface::Slabs, TerrainSurface::Smooth}) {
            TerrainOptions options = meadow(surface);
            options.waterLevel = 9;
            const Project project =
                generated(options, [&](GridBuilder& grid) { grid.fill({{0, 8, 0}, {5, 16, 5}}, {brick_}); });
            Level level = project.levels[0];
            level.ground.reset();
            const Ground guessed = groundOf(project, level);
            QVERIFY(guessed.surface == surface && guessed.water == water_);
            QVERIFY(std::ranges::equal(guessed.strata, options.strata, {}, &Stratum::definition, &Stratum::definition));
        }
    }

    void eachBrushDoesItsWork() {
        using enum GroundBrush;
        const Project plain = generated(flat(meadow(TerrainSurface::Smooth), 8));
        const Project hill = dabbed(plain, {.radius = 8, .strength = 1, .falloff = 1}, 3);
        QVERIFY(heightAt(hill, 0.01, 0.01) > 10.9 && heightAt(hill, 8.5, 0.5) == 5);
        QVERIFY(heightAt(dabbed(plain, {.brush = Lower, .strength = 1}), 0.01, 0.01) < 3.1);
        QVERIFY(heightAt(dabbed(hill, {.brush = Smooth, .radius = 12, .strength = 1}, 5), 0.01, 0.01) < 9.5);
        const Project terraced = dabbed(hill, {.brush = Terrace, .radius = 12, .strength = 1, .falloff = 0, .step = 4});
        QVERIFY(heightAt(terraced, 0.5, 0.5) == 12 && heightAt(terraced, 4.5, 0.5) == 8 &&
                heightAt(terraced, 9.5, 0.5) == 4);
        const Project rough = dabbed(plain, {.brush = Noise, .radius = 16, .strength = 1});
        std::set<double> heights;
        for (int x = -12; x < 12; ++x) {
            heights.insert(heightAt(rough, x + 0.5, 0.5));
        }
        QVERIFY(*heights.begin() < 5 && *heights.rbegin() > 5);
        const Project ramp = laid(hill, {.kind = GroundPath::Kind::Ramp, .points = {{-18, 0}, {0, 0}}});
        QVERIFY(std::abs(heightAt(ramp, -9, 0.01) - 8) < 0.2);
    }

    void aFlattenedSiteHasBanks() {
        const Project site = dabbed(generated(flat(meadow(), 12)),
                                    {.brush = GroundBrush::Flatten, .radius = 4, .strength = 1, .level = 4});
        QCOMPARE(heightAt(site, 3.5, 0.5), 4.0);
        for (int x = 0; x < 19; ++x) {
            QVERIFY(heightAt(site, x + 1.5, 0.5) - heightAt(site, x + 0.5, 0.5) <= 1);
        }
        QCOMPARE(heightAt(site, 19.5, 0.5), 9.0);
    }

    void cavesAndBuildingsAreLeftAlone() {
        const Project before = generated(flat(meadow(), 13), [&](GridBuilder& grid) {
            grid.clear({{-8, 2, -2}, {-4, 5, 2}});
            grid.fill({{4, 10, -2}, {8, 13, 2}}, {stone_}); // A house of the ground's own stone.
            grid.clear({{5, 10, -1}, {7, 12, 1}});
        });
        for (const GroundBrush brush : {GroundBrush::Raise, GroundBrush::Lower}) {
            const Project after = dabbed(before, {.brush = brush, .radius = 16, .strength = 1, .falloff = 0.2}, 2);
            for (const glm::ivec3 at : after.levels[0].grid.blocksDifferingFrom(before.levels[0].grid)) {
                QVERIFY(!Box({{-8, 1, -2}, {-4, 5, 2}}).contains(at) && !Box({{4, -3, -2}, {8, 30, 2}}).contains(at));
            }
            QCOMPARE(heightAt(after, -5.5, 0.5), brush == GroundBrush::Raise ? 18.0 : 6.0);
            QVERIFY(std::abs(heightAt(after, 2.5, 0.5) - 10) <= 1);
        }
    }

    void theWaterKeepsItsLevel() {
        TerrainOptions lake = flat(meadow(), 5);
        lake.waterLevel = 7;
        const Project island = dabbed(generated(lake), {.radius = 8, .strength = 1}, 3);
        QVERIFY(definitionAt(island, {0, 7, 0}) == grass_ && definitionAt(island, {0, 3, 0}) == stone_);
        QVERIFY(definitionAt(island, {9, 3, 0}) == water_ && definitionAt(island, {9, 4, 0}) == AssetId::None);
        const Project sunk = dabbed(island, {.brush = GroundBrush::Flatten, .radius = 12, .strength = 1, .level = 2});
        QVERIFY(sunk.levels[0].grid == generated(lake).levels[0].grid);
    }

    void plantsAndObjectsRideWithTheGround() {
        Project project =
            generated(flat(meadow(), 8), [&](GridBuilder& grid) { grid.fill({{0, 5, 0}, {1, 7, 1}}, {flower_}); });
        const AssetId crate = objectOfBlock(project, brick_);
        for (const glm::dvec3 at : {glm::dvec3(1.5, 5, 0.5), {1.5, 9, 0.5}, {18, 5, 18}}) {
            addInstance(project, level_, {.object = crate, .position = at});
        }
        const auto check = [&](const Project& shaped, double far) {
            const Level& level = shaped.levels[0];
            QVERIFY(level.grid.blockAt({0, 7, 0})->drop == 8 && level.grid.blockAt({0, 8, 0})->drop == 8);
            QVERIFY(definitionAt(shaped, {0, 6, 0}) == grass_ && definitionAt(shaped, {0, 9, 0}) == AssetId::None);
            QCOMPARE((*level.instances)[0].position.y, 6.5);
            QCOMPARE((*level.instances)[1].position.y, 9.0);
            QCOMPARE((*level.instances)[2].position.y, far);
        };
        check(dabbed(project, {.brush = GroundBrush::Flatten, .radius = 4, .strength = 1, .level = 6.5}), 5);

        const Operation& terrain = operationNamed("terrain");
        Arguments again = withCurrentLevel(terrain, terrain.suggest(project, level_), level_);
        again.setTriple(terrain.parameter("origin"), {-20, -3, -20});
        again.setTriple(terrain.parameter("size"), {40, 19, 40});
        again.setNumber(terrain.parameter("relief"), 0.5);
        again.setNumber(terrain.parameter("water-level"), 0);
        again.set(terrain.parameter("height-map"), flat({}, 1).heightMap);
        check(terrain.run(project, again, {}).value().project, 6.5);
    }

    void aPatchOfTerrainLeavesTheLevelsGroundAsItIs() {
        const Project project = generated(meadow());
        const Operation& terrain = operationNamed("terrain");
        Arguments patch = withCurrentLevel(terrain, {}, level_);
        patch.set(terrain.parameter("strata"), std::vector<AssetShare>{{brick_}});
        patch.setTriple(terrain.parameter("size"), {8, 8, 8});
        QVERIFY(terrain.run(project, patch, {})->project.levels[0].ground == project.levels[0].ground);
        patch.setTriple(terrain.parameter("size"), {20, 8, 20});
        QCOMPARE(terrain.run(project, patch, {})->project.levels[0].ground->strata[0].definition, brick_);
    }

    void aRoadCanBeWalkedOnAnyGround() {
        QVERIFY(test::holdsForSeeds(6, [&](test::Random& random) {
            TerrainOptions options = meadow(static_cast<TerrainSurface>(random.between(0, 3)));
            options.seed = random.between(0, 1000);
            options.hillWidth = 16;
            options.waterLevel = 9;
            const GroundPath road{.points = {{-16, -12}, {0, random.between(-8, 8)}, {16, 10}}, .definition = brick_};
            const Project paved = laid(generated(options), road);
            std::optional<double> last;
            for (const glm::dvec2 at : curveThrough(road.points)) {
                const double height = heightAt(paved, at.x, at.y);
                VX_CLAIM(std::abs(height - last.value_or(height)) <= 0.5);
                VX_CLAIM(height >= options.box.low.y + options.waterLevel); // A shore may be level with the water.
                VX_CLAIM(definitionAt(paved, glm::floor(glm::dvec3(at.x, height - 0.01, at.y))) == brick_);
                last = height;
            }
            VX_CLAIM(dabbed(paved, {.centre = road.points[1]}).levels[0].grid != paved.levels[0].grid);
        }));
    }

    void aRiverRunsDownhillBetweenItsBanks() {
        TerrainOptions options = meadow();
        options.hillWidth = 60;
        const Project project =
            laid(generated(options),
                 {.kind = GroundPath::Kind::River, .points = {{-15, 0.5}, {15, 0.5}}, .definition = water_});
        std::vector<int> levels;
        for (int x = -15; x < 15; ++x) {
            int y = static_cast<int>(heightAt(project, x + 0.5, 0.5));
            QVERIFY(definitionAt(project, {x, y, 0}) == water_);
            while (definitionAt(project, {x, y, 0}) == water_) {
                ++y;
            }
            levels.push_back(y);
            QVERIFY(heightAt(project, x + 0.5, 3.5) >= y && heightAt(project, x + 0.5, -2.5) >= y);
        }
        QVERIFY(std::ranges::is_sorted(levels) || std::ranges::is_sorted(levels, std::greater{}));
    }

    void aPlantFollowsTheBlockUnderIt() {
        Document document(generated(flat(meadow(), 7.5)));
        const auto put = [&](glm::ivec3 at, const Block& block) {
            document.edit("Put", [&](Project& project) {
                project.levels.update(level_, [&](Level& level) {
                    GridBuilder grid(level.grid);
                    grid.set(at, block);
                    level.grid = grid.build();
                });
            });
            return int{document.project().levels[0].grid.blockAt({0, 5, 0})->drop};
        };
        QCOMPARE(put({0, 5, 0}, {flower_}), 8);
        const Block painted = paintedOver(project_, *document.project().levels[0].grid.blockAt({0, 4, 0}), {brick_});
        QCOMPARE(put({0, 4, 0}, painted), 8);
        QVERIFY(painted.definition == brick_ && heightAt(document.project(), 0.5, 0.5) == 4.5);
        QCOMPARE(put({0, 4, 0}, {brick_}), 0);
    }

    void aBakedPlantOnAHalfBlockStaysAPlant() {
        Project project = generated(flat(meadow(), 7.5));
        addInstance(project, level_, {.object = objectOfBlock(project, flower_), .position = {0.5, 4.5, 0.5}});
        const Project baked = bakeInstances(project, level_).value().project;
        QVERIFY(baked.levels[0].instances->empty() && baked.levels[0].grid.blockAt({0, 5, 0})->drop == 8);
        QCOMPARE(SolidCells(baked, sceneOf(baked, level_)).sweep({{0.3, 8, 0.3}, {0.7, 9, 0.7}}, 1, -10), -3.5);
    }
};

VX_TEST(EarthworksTest)
#include "core/model/raycast.h"
#include "earthworks_test.moc"
