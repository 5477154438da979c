#include "tests/importers/samples.h"
#include "tests/support/test_registry.h"

#include <voxchisel/voxchisel.h>

class WorldTest : public QObject {
    Q_OBJECT

    using World = voxchisel::World;
    using enum voxchisel::Unit;

    static World floorOf(int blocks) {
        World world("floor", 8);
        world.addDefinition("stone", {.tint = {100, 100, 100}});
        world.place({Block, {0, 0, 0}, {blocks, 1, 1}}, {"stone"});
        return world;
    }
    static std::size_t triangles(const World& world, int chunk) {
        std::size_t count = 0;
        for (const voxchisel::Surface& surface : world.chunkMesh({chunk, 0, 0})) {
            count += surface.indices.size() / 3;
        }
        return count;
    }

private slots:
    void editsCountInTheirUnits() {
        World world = floorOf(2);
        world.destroy({Slab, {0, 1, 0}, {1, 2, 1}});
        world.destroy({Cell, {15, 7, 7}, {20, 20, 20}});
        world.place({Cell, {0, 3, 0}, {1, 6, 1}}, {"stone"});
        QCOMPARE(world.cellCount(), 2 * 512 - 256 - 1 + 2);
        world.paint({Block, {0, 0, 0}, {1, 1, 1}}, {255, 0, 0});

        const vx::test::Scratch scratch;
        world.save(scratch.path("w.vxp"));
        const vx::test::CellColors cells = vx::test::cellColors(scratch.open("w.vxp")->project);
        QCOMPARE(std::ssize(cells), world.cellCount());
        QCOMPARE(cells.at({7, 0, 0}), (vx::Color{255, 0, 0}));
        QCOMPARE(cells.at({8, 0, 0}), vx::Color{});
        QCOMPARE(World::open(scratch.path("w.vxp")).cellCount(), world.cellCount());
    }

    void onlyChangedChunksAreMeshedAgain() {
        World world = floorOf(48);
        QCOMPARE(world.takeChangedChunks().size(), 3);
        QCOMPARE(triangles(world, 1), 8);
        QVERIFY(world.takeChangedChunks().empty());
        const World before = world;
        world.destroy({Block, {15, 0, 0}, {16, 1, 1}});
        QCOMPARE(world.takeChangedChunks().size(), 2);
        QCOMPARE(triangles(world, 1), 10);
        world = before;
        QCOMPARE(world.takeChangedChunks().size(), 2);
        QCOMPARE(triangles(world, 1), 8);
    }

    void raysAndSweepsMeetInstances() {
        World world = floorOf(8);
        world.addObject("plank", floorOf(2));
        world.addInstance("plank", {4, 1, 1}, 90);
        for (int pass = 0; pass < 2; ++pass, world.bake()) {
            const auto hit = world.raycast({0, 1.5, 0.5}, {1, 0, 0}).value();
            QCOMPARE(hit.distance, 4.0);
            QCOMPARE(hit.normal.x, -1.0);
            QCOMPARE(hit.block.x, 4);
            QCOMPARE(hit.definition, "stone");
            const voxchisel::Vec3 made = world.sweep({0, 3, 0}, {1, 4, 1}, {9, -9, 0});
            QCOMPARE(made.y, -2.0);
            QCOMPARE(made.x, 3.0);
        }
    }

    void aFailureThrowsAndChangesNothing() {
        World world = floorOf(1);
        QVERIFY_THROWS_EXCEPTION(voxchisel::Error, world.place({Block, {0, 1, 0}, {1, 2, 1}}, {"marble"}));
        QVERIFY_THROWS_EXCEPTION(voxchisel::Error, world.place({Block, {0, 0, 0}, {99999, 99999, 99999}}, {"stone"}));
        QVERIFY_THROWS_EXCEPTION(voxchisel::Error, world.addDefinition("stone", {}));
        QVERIFY_THROWS_EXCEPTION(voxchisel::Error, world.addProfile("p", {{.path = "absent.png"}}));
        QVERIFY_THROWS_EXCEPTION(voxchisel::Error, World::open("absent.vxp"));
        QCOMPARE(world.cellCount(), 512);
    }
};

VX_TEST(WorldTest)
#include "world_test.moc"
