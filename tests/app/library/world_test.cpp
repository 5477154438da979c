#include "tests/importers/samples.h"
#include "tests/support/test_paths.h"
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
        world.save(scratch.path("w.vxp").string());
        const vx::test::CellColors cells = vx::test::cellColors(scratch.open("w.vxp")->project);
        QCOMPARE(std::ssize(cells), world.cellCount());
        QCOMPARE(cells.at({7, 0, 0}), (vx::Color{255, 0, 0}));
        QCOMPARE(cells.at({8, 0, 0}), vx::Color{});
        QCOMPARE(World::open(scratch.path("w.vxp").string()).cellCount(), world.cellCount());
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

    void bakedFlowersOnHalfBlocksStopNothing() {
        World world("meadow");
        world.addDefinition("soil", {});
        world.addDefinition("flower", {.render = voxchisel::Render::Billboard, .solid = false});
        world.place({Slab, {0, 0, 0}, {1, 19, 1}}, {"soil"});
        World flower = world;
        flower.destroy({Block, {0, 0, 0}, {1, 10, 1}});
        flower.place({Block, {0, 0, 0}, {1, 1, 1}}, {"flower"});
        world.addObject("flower", flower);
        world.addInstance("flower", {0, 9.5, 0});
        world.bake();
        QCOMPARE(20 + world.sweep({0.2, 20, 0.2}, {0.8, 21, 0.8}, {0, -100, 0}).y, 9.5);
    }

    void paintedLayersAreInTheMesh() {
        const World cove = World::open((vx::test::sourceFolder() / "resources/starter/starter.vxp").string(), "cove");
        World world = cove;
        std::size_t largest = 0;
        for (const voxchisel::Int3 chunk : world.takeChangedChunks()) {
            for (const voxchisel::Surface& surface : world.chunkMesh(chunk)) {
                largest = std::max(largest, surface.texture ? surface.texture->pixels.size() : 0);
            }
        }
        QVERIFY(largest >= std::size_t{128} * 128); // No image of a profile is so large.
    }

    void whatIsWrittenIsRead() {
        World world = floorOf(3);
        world.setMaterial({"rock", 2600, 3, 0.8});
        World::BlockKind stone = world.definitions().at(0);
        stone.material = "rock";
        stone.properties["sound"] = R"("thud")";
        world.setDefinition(stone);
        world.paint({Cell, {9, 7, 1}, {10, 8, 2}}, {255, 0, 0});
        QCOMPARE(world.at(Block, {0, 0, 0}).value().material.hardness, 3.0);
        QCOMPARE(world.at(Cell, {9, 7, 1}).value().color.value().g, 0);
        QVERIFY(!world.at(Cell, {8, 7, 1}).value().color && !world.at(Slab, {0, 2, 0}));
        QCOMPARE(world.definitions().at(0).properties.text("sound").value(), "thud");

        const World::Contents row = world.read({Cell, {8, 7, 1}, {11, 9, 2}});
        QCOMPARE(row.values, (std::vector<std::uint32_t>{1, 2, 1, 0, 0, 0}));
        world.write({Cell, {0, 6, 0}, {3, 8, 1}}, row);
        QCOMPARE(world.cellCount(), 3 * 512 - 3);
        QVERIFY(world.at(Cell, {1, 6, 0}).value().color);
        world.replace({Block, {1, 0, 0}, {2, 2, 1}}, {});
        QCOMPARE(world.at(Cell, {9, 7, 1}).value().definition, "");
        QCOMPARE(world.bounds().high.y, 16);
    }

    void blocksComeWithShapesOfTheirOwn() {
        World world = floorOf(1);
        World::Shape post{std::vector<int>(512, -1), {{{0, 0, 255}, World::Route::Flat}}, World::Layout::TopCap};
        post.cells[0] = 1;
        post.cells[64] = 0;
        world.placeBlocks({{{0, 1, 0}, "stone", 0, post}, {{5, 0, 0}, "stone", 1}});
        QCOMPARE(world.cellCount(), 2 * 512 + 2);
        const World::Shape back = world.blockAt({0, 1, 0}).value().shape.value();
        QVERIFY(back.cells == post.cells && back.layout == post.layout &&
                back.palette.at(0).route == World::Route::Flat);
        QCOMPARE(world.blockAt({5, 0, 0}).value().turn, 1);
        post.cells.pop_back();
        QVERIFY_THROWS_EXCEPTION(voxchisel::Error, world.setShape("post", post));
    }

    void markersAndPosesAreFound() {
        World world = World::open((vx::test::sourceFolder() / "resources/starter/starter.vxp").string());
        const World::Instance spawn = world.findMarker("spawn").value();
        world.moveInstance(spawn.id, {{1, 2, 3}});
        QCOMPARE(world.findMarker("spawn").value().pose.position.z, 3.0);
        world.removeInstance(spawn.id);
        QVERIFY(!world.findMarker("spawn"));

        const auto rotations = [&](double share) {
            std::vector<std::array<double, 4>> all;
            for (const World::Instance& part :
                 world.instancesAt("walk", share * world.clips("knight").at("walk"), "knight")) {
                all.push_back(part.pose.rotation);
            }
            return all;
        };
        QVERIFY(rotations(0).size() > 4 && rotations(0) != rotations(0.3));
        QVERIFY(!world.objectMesh("knight").empty());
        QCOMPARE(world.thumbnailOf("knight", 8, 6).pixels.size(), 48U);
    }

    void aBlastHonoursHardnessAndFreesWhatItCutsOff() {
        World world = floorOf(4);
        world.setMaterial({"rock", 2600, 100, 1});
        world.setDefinition({{}, "stone", {}, "rock"});
        world.place({Cell, {4, 8, 4}, {5, 48, 5}}, {"", voxchisel::Color{90, 60, 0}});
        const std::int64_t before = world.cellCount();
        const World::Blast blast = world.blast({4.5 / 8, 1.5, 4.5 / 8}, 1);
        QCOMPARE(blast.removed.size(), 1U);
        QCOMPARE(blast.removed[0].second, 12);
        QCOMPARE(blast.pieces.size(), 1U);
        QCOMPARE(blast.pieces[0].bounds().low.y, 20);
        QCOMPARE(blast.pieces[0].cellCount(), 28);
        QCOMPARE(world.cellCount(), before - 40);
    }

    void aFilterChoosesWhatStops() {
        World world = floorOf(1);
        world.addDefinition("water", {.solid = false});
        world.place({Block, {0, 1, 0}, {1, 2, 1}}, {"water"});
        const World::Filter wet{[](const World::BlockKind& kind) { return kind.name == "water"; }};
        QCOMPARE(world.raycastWith({}, {0.5, 5, 0.5}, {0, -1, 0}).value().distance, 4.0);
        QCOMPARE(world.raycastWith(wet, {0.5, 5, 0.5}, {0, -1, 0}).value().distance, 3.0);
        QCOMPARE(world.sweepWith(wet, {0, 5, 0}, {1, 6, 1}, {0, -9, 0}).y, -3.0);
        QCOMPARE(world.sweep({0, 5, 0}, {1, 6, 1}, {0, -9, 0}).y, -4.0);
    }

    void tilesMapsAndOperationsAreAtHand() {
        World world = floorOf(1);
        const std::string sheet = vx::test::frozenFile("art/tiles.png").string();
        world.addTiledProfile("tile", {{{voxchisel::Face::Side, voxchisel::Map::Color, sheet}, 0, 0, 4, 2},
                                       {{voxchisel::Face::Side, voxchisel::Map::Normal, sheet}}});
        world.takeChangedChunks();
        world.setDefinition({{"tile"}, "stone"});
        QCOMPARE(world.takeChangedChunks().size(), 1U);
        const World::MappedSurface surface = world.mappedChunkMesh({0, 0, 0}).at(0);
        QVERIFY(surface.texture->width == 4 && surface.maps[1] && !surface.maps[3]);
        world.run("terrain", {{"size", "20,4,6"}, {"strata", "stone"}, {"origin", "0,0,0"}});
        QCOMPARE(world.bounds().high.x, 160);
        QVERIFY_THROWS_EXCEPTION(voxchisel::Error, world.run("terrain", {{"strata", "marble"}}));
        QVERIFY_THROWS_EXCEPTION(voxchisel::Error, world.run("erode"));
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
