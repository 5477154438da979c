#include "app/files/model_files.h"
#include "app/files/read_file.h"
#include "app/files/save_project.h"
#include "core/exchange/color_mapping.h"
#include "core/model/measure.h"
#include "tests/app/cli/cli_folder.h"
#include "tests/support/box_model.h"
#include "tests/support/random_level.h"
#include "tests/support/test_paths.h"
#include "tests/support/test_registry.h"

#include <QImage>

using namespace vx;

class LevelCommandsTest : public QObject {
    Q_OBJECT

    static constexpr Color red{200, 10, 10};
    static constexpr Color brown{90, 60, 20};

    std::optional<test::CliFolder> folder_;

    std::filesystem::path pathOf(const char* name) const { return folder_->path(name); }
    Project opened(const char* name) const { return openFile(pathOf(name)).value().project; }
    std::string bytesOf(const char* name) const { return readFile(pathOf(name)).value(); }

    int cli(const QString& arguments) { return folder_->cli(arguments); }

private slots:
    void init() {
        folder_.emplace();
        Project project;
        test::addDefinition(project, "grass");
        test::addDefinition(project, "dirt");
        test::addDefinition(project, "poppy", RenderMode::Billboard);
        QVERIFY(saveProject(project, pathOf("world.vxp")));
    }

    void terrainAndScatterNeverDependOnThreads() {
        const QString terrain =
            "terrain world.vxp --level meadow --size 40x12x20 --origin -8,0,-3 --strata grass,dirt:3 --surface smooth";
        QCOMPARE(cli(terrain + " --threads 1 --out one.vxp"), 0);
        QCOMPARE(cli(terrain), 0);
        QVERIFY(bytesOf("one.vxp") == bytesOf("world.vxp"));
        const Box bounds = opened("world.vxp").levels.findByName("meadow")->grid.bounds();
        QVERIFY(bounds.low == glm::ivec3(-8, 0, -3) && bounds.size().x == 40 && bounds.size().z == 20);

        QCOMPARE(cli("scatter world.vxp --items poppy:2 --on grass"), 0);
        const Project grown = opened("world.vxp");
        int lowered = 0;
        grown.levels[0].grid.forEachBlock([&](glm::ivec3, const Block& block) { lowered += block.drop > 0 ? 1 : 0; });
        QVERIFY(lowered > 60 && grown.levels[0].instances->empty());
    }

    void bakingKeepsPlantsOutOfTheCollisionMesh() {
        QCOMPARE(cli("terrain world.vxp --size 12x8x12 --strata grass"), 0);
        QCOMPARE(cli("export world.vxp --out bare --collision"), 0);
        QCOMPARE(cli("scatter world.vxp --items poppy --probability 1"), 0);
        QCOMPARE(cli("export world.vxp --out grown --collision --pick-boxes --bake"), 0);
        QVERIFY(bytesOf("bare/terrain.collision.obj") == bytesOf("grown/terrain.collision.obj"));
        QVERIFY(bytesOf("grown/terrain.pick.obj").contains("\nf "));
    }

    void aHeightMapMakesANewProject() {
        QImage map(2, 1, QImage::Format_RGB32);
        map.setPixel(0, 0, 0xff000000);
        map.setPixel(1, 0, 0xffffffff);
        QVERIFY(map.save(test::qtPath(folder_->path("map.png"))));
        QCOMPARE(cli("terrain new.vxp --size 2x10x1 --height-map map.png --relief 0.8 --surface blocks"), 0);
        const Project project = opened("new.vxp");
        QCOMPARE(countFilledCells(project, project.levels[0].grid), 12 * 4096);
    }

    void mistakesAreNamedAndChangeNothing() {
        const std::string before = bytesOf("world.vxp");
        for (const auto& [arguments, status, words] :
             {std::tuple("terrain world.vxp --strata gras", 1,
                         "world.vxp: no definition is named \"gras\"; there are \"grass\""),
              {"terrain world.vxp --height-map none.png", 1, "none.png"},
              {"terrain world.vxp --size 4x4", 2, "three whole numbers"},
              {"terrain world.vxp --size 4x900x4", 1, "512 high"},
              {"terrain world.vxp --water dirt", 2, "--water-level"},
              {"terrain world.vox", 2, ".vxp"},
              {"scatter world.vxp --items poppy", 1, "there is no level"},
              {"scatter world.vxp --items poppy:0", 2, "above 0"},
              {"scatter none.vxp --items poppy", 1, "none.vxp"},
              {"import world.vxp world.vxp", 1, "not a model"},
              {"import world.vxp a.qb --mapping world.vxp", 1, "not a colour mapping"}}) {
            QCOMPARE(cli(arguments), status);
            QVERIFY2(folder_->errors.contains(words), qPrintable(folder_->errors));
            QVERIFY(bytesOf("world.vxp") == before);
        }
    }

    void aMappingServesImportReimportAndConvert() {
        const ColorMapping mapping{"game", false, {{red, brown, "wood"}}};
        QVERIFY(saveMapping(mapping, pathOf("game.vxmap")));
        QVERIFY(loadMapping(pathOf("game.vxmap")) == mapping);
        QVERIFY(test::writeBoxModel(test::qtPath(folder_->path("log.qb")), {{"log", {{5, 5, 5}, {9, 7, 15}}, red}}));
        QCOMPARE(cli("import world.vxp log.qb --mapping game.vxmap --up z"), 0);
        Project project = opened("world.vxp");
        QVERIFY(usedColors(project)[0].color == brown);
        QVERIFY(cellBounds(project, sceneOf(project, project.levels[0].id)) == Box({{-2, 0, -1}, {2, 10, 1}}));

        QVERIFY(test::writeBoxModel(test::qtPath(folder_->path("log.qb")), {{"log", {{5, 5, 5}, {9, 7, 25}}, red}}));
        QCOMPARE(cli("reimport world.vxp"), 0);
        project = opened("world.vxp");
        QVERIFY(cellBounds(project, sceneOf(project, project.levels[0].id)) == Box({{-2, 0, -1}, {2, 20, 1}}));

        QCOMPARE(cli("import large.vxp log.qb --up z --scale 2"), 0);
        const Project large = opened("large.vxp");
        QVERIFY(cellBounds(large, sceneOf(large, large.levels[0].id)) == Box({{-4, 0, -2}, {4, 40, 2}}));
        QCOMPARE(project.palettes[0].colors.size(), 1U);
        QVERIFY(project.palettes[0].colors[0].material == project.materials.findByName("wood")->id);

        QCOMPARE(cli("convert log.qb log.vxp --mapping game.vxmap"), 0);
        project = opened("log.vxp");
        QVERIFY(usedColors(project)[0].color == brown);
        QVERIFY(cellBounds(project, sceneOf(project, project.levels[0].id)).low == glm::ivec3(5));
    }
};

VX_TEST(LevelCommandsTest)
#include "level_commands_test.moc"
