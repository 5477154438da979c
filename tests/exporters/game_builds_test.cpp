#include "app/files/read_file.h"
#include "core/edit/palette_edits.h"
#include "core/games/block_names.h"
#include "core/games/plain_forms.h"
#include "core/json/json_text.h"
#include "core/model/measure.h"
#include "core/voxel/grid_builder.h"
#include "importers/builds/build_assembler.h"
#include "importers/common/inflate.h"
#include "tests/importers/samples.h"
#include "tests/support/random_level.h"
#include "tests/support/test_paths.h"
#include "tests/support/test_registry.h"

using namespace vx;

class GameBuildsTest : public QObject {
    Q_OBJECT

    /// The states in a row along x.
    static Project rowOf(const std::vector<std::string>& states, Game game = Game::Minecraft) {
        BuildAssembler build({.name = "row"}, {}, game);
        for (int x = 0; const std::string& state : states) {
            build.set({x++, 0, 0}, build.numberOf(BlockState::of(state, game)));
        }
        return build.finish().project;
    }
    static void changeBlock(Project& project, glm::ivec3 at, const std::function<void(Block&)>& change) {
        project.levels.update(project.levels[0].id, [&](Level& level) {
            GridBuilder grid(level.grid);
            Block block = *grid.blockAt(at);
            change(block);
            grid.set(at, block);
            level.grid = grid.build();
        });
    }
    static Project through(const Project& project, const std::string& file, const ExportOptions& options = {}) {
        const test::Scratch scratch;
        scratch.save(project, "kept.vxp").value();
        scratch.save(scratch.open("kept.vxp").value().project, file, options).value();
        return scratch.open(file).value().project;
    }
    static QString stateAt(const Project& project, glm::ivec3 at, Game game = Game::Minecraft) {
        const Block* block = project.levels[0].grid.blockAt(at);
        return block != nullptr
                   ? QString::fromStdString(keptStateOf(*project.definitions.find(block->definition), game))
                   : "air";
    }
    static ImportOptions withPack(const std::filesystem::path& path) {
        ImportOptions options;
        options.arguments.set(resourcePackOption, std::vector{path.string()});
        return options;
    }
    /// Of each face of each cell that can be seen.
    static std::map<std::array<int, 4>, Color> facesOf(const Project& project, const Block& block) {
        const BlockResolver resolver(project);
        const ResolvedBlock resolved = resolver.resolve(block);
        const Box whole{{}, glm::ivec3(16)};
        std::map<std::array<int, 4>, Color> faces;
        whole.forEach([&](glm::ivec3 cell) {
            for (const Direction face : allDirections) {
                if (resolved.shape->filled(cell) &&
                    !(whole.contains(cell + normalOf(face)) && resolved.shape->filled(cell + normalOf(face)))) {
                    const FaceLook look = faceLook(resolved, resolved.shape->value(cell), cell.y, face);
                    faces[{cell.x, cell.y, cell.z, indexOf(face)}] = surfaceColor(
                        look, colorTexture(project, look), imagePoint(look, face, (glm::dvec3(cell) + 0.5) / 16.0));
                }
            }
        });
        return faces;
    }

private slots:
    void statesEntitiesAndTheVersionComeBack() {
        std::vector<std::string> states{"some_mod:pipes/brass.v2[lit=true]"};
        for (int note = 0; note < 200; ++note) {
            states.push_back("minecraft:note_block[a=b,note=" + std::to_string(note) + ']');
        }
        Project project = rowOf(states);
        // A long named "n", which no double holds.
        const SharedFields entity(
            {{std::string(blockEntityField), R"(["minecraft:chest", "0400016e4000000000000001"])"}});
        changeBlock(project, {7, 0, 0}, [&](Block& block) { block.unknown = entity; });
        project.levels.update(project.levels[0].id,
                              [](Level& level) { level.properties = {{std::string(dataVersionProperty), "2586"}}; });
        for (const auto& [file, version] :
             {std::pair("a.schem", 0), {"a.schem", 1}, {"a.litematic", 0}, {"a.nbt", 0}}) {
            const Project back = through(project, file, {.arguments = {{"sponge-version", version}}});
            for (int x = 0; x < std::ssize(states); ++x) {
                QCOMPARE(stateAt(back, {x, 0, 0}).toStdString(), states[x]);
            }
            QVERIFY2(back.levels[0].grid.blockAt({7, 0, 0})->unknown == entity &&
                         back.levels[0].properties == project.levels[0].properties,
                     file);
        }
    }

    void whatIsLeftOutIsNamed() {
        using namespace std::string_literals;
        const test::Scratch scratch;
        const auto warningsWith = [&](const std::string& file, const std::string& before, const std::string& field) {
            scratch.save(rowOf({"stone"}), file).value();
            std::string plain = inflated(scratch.read(file), Deflation::Gzip, 1 << 20);
            plain.insert(plain.find(before), field);
            return scratch.openBytes("changed" + file, plain).value().warnings;
        };
        QVERIFY(warningsWith("a.schem", "\2\0\5Width"s, "").empty());
        QVERIFY(warningsWith("a.schem", "\2\0\5Width"s, "\7\0\tBiomeData\0\0\0\1\0"s).at(0).contains("biomes"));
        // A list of one empty compound.
        const std::string ticks = "\t\0\21PendingBlockTicks\n\0\0\0\1\0"s;
        QVERIFY(warningsWith("a.litematic", "\n\0\4Size"s, ticks).at(0).contains("ticks"));
    }

    void aBuildComesWithColoursToPaintIn() {
        const Project project = rowOf({"stone"});
        QCOMPARE(project.palettes[0].colors.size(), startingColors().size());
    }

    void aTurnedBlockGoesOutTurned() {
        const std::vector<std::pair<std::string, std::string>> turns{
            {"oak_stairs[facing=north,shape=inner_left]", "oak_stairs[facing=west,shape=inner_left]"},
            {"oak_log[axis=x]", "oak_log[axis=z]"},
            {"rail[shape=north_east]", "rail[shape=north_west]"},
            {"rail[shape=east_west]", "rail[shape=north_south]"},
            {"oak_sign[rotation=1]", "oak_sign[rotation=13]"},
            {"oak_fence[east=true,north=false,south=false,west=false]",
             "oak_fence[east=false,north=true,south=false,west=false]"}};
        for (const auto& [before, after] : turns) {
            Project project = rowOf({before});
            changeBlock(project, {}, [](Block& block) { block.turn = 1; });
            QCOMPARE(stateAt(through(project, "a.schem"), {}).toStdString(), "minecraft:" + after);
        }
    }

    void aTurnedStateHasTheTurnedShape() {
        for (int param2 = 0; param2 < 24; ++param2) {
            const BlockState node{"stairs:stair_outer_wood", {{"param2", std::to_string(param2)}}};
            const Project project = rowOf({node.text(), turnedState(node, 1, Game::Luanti).text()}, Game::Luanti);
            const auto shapeAt = [&](int x) { return project.shapeOf(*project.levels[0].grid.blockAt({x, 0, 0})); };
            QVERIFY2(sameShape(shapeAt(0)->turned(1), shapeAt(1)), node.text().c_str());
        }
    }

    void aChiselledBlockBecomesItsSlabOrItsStairs() {
        for (const auto& [game, file, whole, slab, stairs] :
             {std::tuple(Game::Minecraft, "a.nbt", "stone", "minecraft:stone_slab[type=bottom]",
                         "minecraft:stone_stairs[facing=east,half=top,shape=straight]"),
              {Game::Luanti, "a.mts", "default:stone", "stairs:slab_stone", "stairs:stair_stone[param2=23]"}}) {
            Project project = rowOf({whole, whole}, game);
            const ShapePtr step = rowOf({"oak_stairs[facing=east,half=top]"}).definitions[0].shape;
            changeBlock(project, {0, 0, 0}, [](Block& block) { block.shape = test::slabShape(16, 8); });
            changeBlock(project, {1, 0, 0}, [&](Block& block) { block.shape = step; });
            const Project back = through(project, file);
            QCOMPARE(stateAt(back, {0, 0, 0}, game), slab);
            QCOMPARE(stateAt(back, {1, 0, 0}, game), stairs);
        }
    }

    void plainBlocksHaveShapesAndColours() {
        const Project project = rowOf({"oak_fence[north=true,east=false]", "glass_pane[east=true,west=true]", "poppy",
                                       "red_wool", "water[level=0]", "grass_block"});
        const auto sizeOf = [&](int place) { return project.definitions[place].shape->bounds().size(); };
        QVERIFY(sizeOf(0) == glm::ivec3(4, 16, 10) && sizeOf(1) == glm::ivec3(16, 16, 2));
        QVERIFY(!project.definitions[2].solid && project.definitions[2].shape->filledCount() < 100);
        QVERIFY(project.definitions[3].tint.r > 2 * project.definitions[3].tint.g &&
                project.definitions[4].render == RenderMode::Transparent);
        QVERIFY(project.definitions[5].solid && project.definitions[5].shape->full());
    }

    void coloursTakeTheNearestBlockOrTheOneThatIsKept() {
        Project project = test::projectOfCells(
            {{{0, 0, 0}, {10, 10, 14}}, {{1, 0, 0}, {150, 35, 35}}, {{2, 0, 0}, {150, 35, 35, 100}}});
        QCOMPARE(stateAt(through(project, "a.schem"), {0, 0, 0}), "minecraft:black_concrete");
        QCOMPARE(stateAt(through(project, "a.schem"), {2, 0, 0}), "minecraft:red_stained_glass");
        QCOMPARE(stateAt(through(project, "a.mts"), {1, 0, 0}, Game::Luanti), "wool:red");
        keepBlockName(project, Game::Minecraft, {project.palettes[0].id, {10, 10, 14}, "obsidian"});
        QCOMPARE(stateAt(through(project, "a.schem"), {0, 0, 0}), "minecraft:obsidian");
    }

    void aZippedPackGivesItsLookAndTheProjectKeepsIt() {
        const test::Scratch scratch;
        QVERIFY(scratch.save(rowOf({"stone", "bricks"}), "a.schem"));
        VX_REQUIRE(opened, scratch.open("a.schem", withPack(test::sourceFolder() / "tests/fuzz/seeds/packs/pack.zip")));
        QVERIFY(opened.warnings.size() == 1 && opened.warnings[0].contains("minecraft:bricks"));
        const Project kept = through(opened.project, "again.vxp");
        const auto faces = facesOf(kept, {.definition = kept.definitions.findByName("stone")->id});
        QVERIFY(faces.size() == 1024 && faces.begin()->second == (Color{10, 20, 30}));
        VX_REFUSES(scratch.open("a.schem", withPack(scratch.path("a.schem"))), "neither a folder nor a whole zip");
    }

    void aCarvedBlockLooksTheSameAsAModelInAPack() {
        Project project = rowOf({"oak_fence[north=true,east=true]"});
        const AssetId fence = project.definitions[0].id;
        const AssetId palette = project.add([] {
            auto made = namedAsset<Palette>("paint");
            made.colors = {{{255, 0, 0}, Route::Flat}, {{0, 0, 255}, Route::Flat}};
            return made;
        }());
        std::vector<CellValue> cells = project.definitions[0].shape->cells();
        for (int index = 0; CellValue & cell : cells) {
            cell = cell == emptyCell ? cell : index % 7 % 3;
            ++index;
        }
        project.definitions.update(
            fence, [&](Definition& definition) { definition.shape = Shape::fromCells(16, cells, {palette}); });
        const test::Scratch scratch;
        const std::string assets = "pack/assets/minecraft/";
        QVERIFY(
            exportFile(project, scratch.path(assets + "textures/block/fence.json"), {fence, {.format = "mcmodel"}}));
        for (const char* folder : {"models/block", "blockstates"}) {
            std::filesystem::create_directories(scratch.path(assets + folder));
        }
        const std::string model = scratch.read(assets + "textures/block/fence.json");
        QCOMPARE(QString::fromStdString(model).count("\"from\""), 5);
        scratch.write(assets + "models/block/fence.json", model);
        scratch.write(assets + "blockstates/stone.json", R"({"variants": {"": {"model": "block/fence"}}})");
        scratch.write(assets + "blockstates/dirt.json", R"({"variants": {"": {"model": "../../../outside"}}})");
        scratch.write("pack/outside.json", model);
        QVERIFY(scratch.save(rowOf({"stone", "dirt"}), "a.schem"));
        VX_REQUIRE(opened, scratch.open("a.schem", withPack(scratch.path("pack"))));
        QVERIFY(facesOf(opened.project, {.definition = opened.project.definitions[0].id}) ==
                facesOf(project, {.definition = fence}));
        QVERIFY(opened.project.definitions[1].profile == AssetId::None);
    }

    void namesStayTextInAMod() {
        Project project = rowOf({"oak_stairs[facing=north]", "stone"});
        project.definitions.update(project.definitions[1].id,
                                   [](Definition& definition) { definition.name = "../x\"} os.exit --\\\x1b"; });
        changeBlock(project, {}, [](Block& block) { block.turn = 1; });
        const test::Scratch scratch;
        QVERIFY(scratch.save(project, "My Mod/init.lua"));
        const std::string script = scratch.read("My Mod/init.lua");
        QVERIFY2(script.contains("\"my_mod:x_os_exit\""), script.c_str());
        const std::string quote(1, '"');
        QVERIFY2(script.contains(quote + "../x\\" + quote + "} os.exit --\\\\ " + quote + ",\n"), script.c_str());
        QVERIFY(std::ranges::all_of(scratch.files(), [](const std::string& name) {
            return name.starts_with("My Mod/") && !name.contains("..");
        }));
        QCOMPARE(stateAt(scratch.open("My Mod/schems/row.mts").value().project, {}, Game::Luanti),
                 "my_mod:oak_stairs_north[param2=3]");
    }
};

VX_TEST(GameBuildsTest)
#include "game_builds_test.moc"
