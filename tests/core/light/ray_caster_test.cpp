#include "core/raster/scene_tracer.h"
#include "tests/core/light/light_rig.h"
#include "tests/support/layered_sample.h"
#include "tests/support/random_project.h"
#include "tests/support/test_registry.h"

using namespace vx;

class RayCasterTest : public QObject {
    Q_OBJECT

    /// Holds both kinds of lanes against the tracer of thumbnails, which steps from cell to cell. Returns the hits.
    static int compareRays(const Project& project, AssetId level, test::Random& random, glm::dvec3 middle,
                           double reach) {
        const SceneTracer stepper(project, sceneOf(project, level));
        const TracedScene scene(project, level);
        int hits = 0;
        for (const RayCaster::Lanes lanes : {RayCaster::Lanes::Best, RayCaster::Lanes::Plain}) {
            RayCaster caster(scene, lanes);
            for (int count = 0; count < 300; ++count) {
                const auto point = [&] {
                    return glm::dvec3{random.real(-1, 1), random.real(-1, 1), random.real(-1, 1)};
                };
                const glm::dvec3 origin = middle + glm::normalize(point()) * 5.0 * reach;
                const glm::vec3 direction = glm::normalize(middle + point() * reach - origin);
                HitList wanted;
                stepper.trace({origin, direction}, wanted);
                const CellHit hit = caster.nearest(origin, direction, outOfReach, 1);
                const bool blocked = caster.transmittance(origin, direction, outOfReach) == glm::vec3(0);
                if (wanted.hits().empty() ? hit.body != nullptr || blocked
                                          : std::abs(hit.distance - wanted.hits()[0].distance) > 1e-3) {
                    return -1;
                }
                if (hit.body != nullptr) {
                    const SurfaceHit& first = wanted.hits()[0];
                    const bool opaque = wanted.hits().back().color.a == 255;
                    hits += blocked == opaque && caster.matterAt(hit, -direction).matter.color == linearOf(first.color)
                                ? 1
                                : -5;
                }
            }
        }
        return hits;
    }

private slots:
    void raysEndWhereThoseOfThumbnailsDo() {
        test::Random random(3);
        for (int round = 0; round < 4; ++round) {
            test::RandomLevel sample(random);
            addInstance(sample.project, sample.level,
                        {.object = sample.object,
                         .position = {0.31, 0.43, -0.27},
                         .rotation = glm::angleAxis(0.7, glm::normalize(glm::dvec3(1, 2, 3))),
                         .scale = {-0.7, 1.2, 0.9}});
            QVERIFY(compareRays(sample.project, sample.level, random, glm::dvec3(0), 2) > 200);
        }
    }

    void texturesTurnsRoutesAndGlassAreAsInThumbnails() {
        test::Random random(5);
        Project project = test::randomProject(random, 4);
        // Thumbnails leave out the backs of cut-outs, which must cast shadows here.
        for (const auto all = project.definitions; const Definition& definition : all.all()) {
            project.definitions.update(definition.id, [](Definition& own) {
                own.render = own.render == RenderMode::Cutout ? RenderMode::Opaque : own.render;
            });
        }
        const AssetId level = project.levels[0].id;
        QVERIFY(compareRays(project, level, random, TracedScene(project, level).bounds().center(), 2) > 100);
    }

    void aShapeWithManyCopiesIsStoredOnceEvenFarFromTheOrigin() {
        test::Random random(7);
        test::LightRig rig;
        std::vector<CellValue> cells(64);
        std::ranges::generate(cells, [&] { return random.chance(0.25) ? ownMaterial : emptyCell; });
        const glm::ivec3 corner(1'000'000, 0, -900'000);
        rig.fill({corner - 8, corner + 8}, {.shape = Shape::fromCells(4, cells)});
        rig.fill(Box::around({0, 0, 0}), {});
        QVERIFY(compareRays(rig.project, rig.level, random, corner, 6) > 500);
        const TracedScene scene(rig.project, rig.level);
        QCOMPARE(scene.bodies().size(), 2U);
        QVERIFY(!scene.bodies()[0].grid->sharedShape(0).nodes().empty());
    }

    void layeredMaterialsBlendAsInThumbnails() {
        test::Random random(9);
        const auto sample = test::LayeredSample::fiveLayers();
        QVERIFY(compareRays(sample.project, sample.level, random, {16, 0.5, 2}, 1.5) > 300);
    }

    void aCutOutLetsRaysThroughItsHolesAndALoweredPlantReachesDown() {
        test::LightRig rig;
        Image half(2, 1);
        half.at(0, 0) = {10, 200, 10};
        const AssetId profile = test::addProfile(rig.project, {{MapKind::Color, half}});
        rig.fill(Box::around({0, 0, 0}), test::addBlock(rig.project, profile, RenderMode::Cutout));
        Block plant = test::addBlock(rig.project, profile, RenderMode::Billboard);
        plant.drop = 2;
        rig.fill(Box::around({3, 1, 0}), plant);
        const TracedScene scene(rig.project, rig.level);
        RayCaster caster(scene);
        const auto blocks = [&](glm::dvec3 from, glm::vec3 along) {
            return caster.transmittance(from, along, 99).g == 0;
        };
        QVERIFY(blocks({0.25, 5, 0.5}, {0, -1, 0}) && !blocks({0.75, 5, 0.5}, {0, -1, 0}));
        QVERIFY(blocks({3.25, 0.6, 5}, {0, 0, -1}) && !blocks({3.75, 0.6, 5}, {0, 0, -1}));
        QVERIFY(!blocks({3.25, 1.6, 5}, {0, 0, -1}));
        const CellHit hit = caster.nearest({3.25, 0.6, 5}, {0, 0, -1}, outOfReach, 1);
        QVERIFY(hit.distance == 4.25F && caster.matterAt(hit).matter.color == linearOf(half.at(0, 0)));
    }

    void gridsThatDidNotChangeAreKept() {
        test::Random random(1);
        test::RandomLevel sample(random);
        addInstance(sample.project, sample.level, {.object = sample.object});
        const TracedScene first(sample.project, sample.level);
        sample.project.levels.update(sample.level, [](Level& level) { level.lighting = Lighting{}; });
        QVERIFY(first.shows(sample.project, sample.level));
        sample.project.levels.update(sample.level, [](Level& level) { level.instances.toChange()[0].position.x = 9; });
        QVERIFY(!first.shows(sample.project, sample.level));
        const TracedScene second(sample.project, sample.level, &first);
        QVERIFY(second.copies()[1].grid == first.copies()[1].grid && second.bounds().high.x > first.bounds().high.x);
    }
};

VX_TEST(RayCasterTest)
#include "ray_caster_test.moc"
