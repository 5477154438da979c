#include "core/engine/engine_options.h"
#include "core/placement/instances.h"
#include "core/voxel/grid_builder.h"
#include "exporters/engines/godot_text.h"
#include "tests/importers/samples.h"
#include "tests/support/random_level.h"
#include "tests/support/test_registry.h"

#include <nlohmann/json.hpp>

#include <set>

using namespace vx;

class EngineExportTest : public QObject {
    Q_OBJECT

    /// A floor with a flower, three crates, a spawn and a trigger.
    static Project playground() {
        Project project;
        const AssetId flower = test::addDefinition(project, "flower", RenderMode::Billboard);
        project.definitions.update(flower, [](Definition& definition) { definition.solid = false; });
        GridBuilder grid;
        grid.set({0, 0, 0}, {});
        auto crate = namedAsset<Object>("crate-col");
        crate.grid = grid.build();
        const AssetId object = project.add(std::move(crate));
        grid.fill({{0, 0, 0}, {8, 1, 8}}, {});
        grid.set({1, 1, 1}, {.definition = flower});
        auto yard = namedAsset<Level>("yard");
        yard.grid = grid.build();
        const AssetId level = project.add(std::move(yard));
        for (const double x : {2.0, 4.0, 6.0}) {
            addInstance(project, level, {.object = object, .position = {x, 1, 4}});
        }
        addInstance(project, level, {.name = "spawn", .position = {1, 1, 6}});
        addInstance(project, level,
                    {.name = "gate \"1\"\n[node]",
                     .properties = {{"key", R"("red")"}},
                     .marking = Marking{.volume = Volume{}}});
        return project;
    }
    static ExportOptions optionsFor(Engine engine, BakedLight light = BakedLight::None) {
        return {.arguments = engineArguments(engine, light, false,
                                             light != BakedLight::None ? 64 : Arguments().whole(lightmapSizeOption))};
    }
    static nlohmann::json gltfOf(const Project& project, const ExportOptions& options) {
        const test::Scratch scratch;
        scratch.save(project, "out.gltf", options).value();
        return nlohmann::json::parse(scratch.read("out.gltf"));
    }
    static QStringList namesIn(const nlohmann::json& list, const char* pattern = "") {
        QStringList names;
        for (const nlohmann::json& each : list) {
            names << QString::fromStdString(each.value("name", ""));
        }
        return names.filter(QRegularExpression(pattern));
    }

private slots:
    void aMaterialsNameChangesWithItsImages() {
        const auto names = [](int seed) {
            return namesIn(gltfOf(test::projectOfCells(test::lumpOfCells(seed, {4, 4, 4})), {})["materials"]);
        };
        QCOMPARE(names(1), names(1));
        QVERIFY(!names(2).contains(names(1).first()));
    }

    void godotGetsBodiesByNameAndNoHintFromTheUsersNames() {
        const nlohmann::json file = gltfOf(playground(), optionsFor(Engine::Godot));
        QCOMPARE(namesIn(file["nodes"], "-colonly$").size(), 4);
        QCOMPARE(namesIn(file["nodes"], "[-_$]col$"), QStringList());
        QCOMPARE(namesIn(file["nodes"]).removeDuplicates(), 0);
        GodotNames names;
        QVERIFY(asGodot3Has(names.claim("é")) != asGodot3Has(names.claim("ü")));
    }

    void theSeparateCollisionMeshIsABodyInGodot() {
        const test::Scratch scratch;
        QVERIFY(scratch.save(playground(), "out.gltf", {.layout = {.collision = true}}));
        QCOMPARE(namesIn(nlohmann::json::parse(scratch.read("out.collision.gltf"))["nodes"], "-colonly$").size(), 4);
    }

    void unityAndUnrealGetTheirNames() {
        const nlohmann::json unity = gltfOf(playground(), optionsFor(Engine::Unity));
        QCOMPARE(namesIn(unity["nodes"], "^VX_(collider|plants|box_trigger)$").size(), 6);
        const nlohmann::json unreal = gltfOf(playground(), optionsFor(Engine::Unreal));
        const QStringList boxes = namesIn(unreal["meshes"], "^UBX_.*_00$");
        QCOMPARE(boxes.size(), 1);
        QVERIFY(namesIn(unreal["meshes"]).contains(boxes[0].mid(4).chopped(3)));
    }

    void threeGetsCopiesAndADescription() {
        const nlohmann::json file = gltfOf(playground(), optionsFor(Engine::Three));
        const nlohmann::json& level = file["extensions"]["VOXCHISEL_level"];
        VX_SAME_JSON(level["markers"][0]["isSpawn"], true);
        VX_SAME_JSON(level["markers"][1]["properties"]["key"], "red");
        QCOMPARE(level["plants"].size(), 1U);
        QVERIFY(level["sun"]["strength"].get<double>() > 1 && level["sky"][2].get<double>() > 0.1);
        QCOMPARE(std::ranges::count_if(
                     file["nodes"],
                     [](const nlohmann::json& node) { return node.dump().contains("EXT_mesh_gpu_instancing"); }),
                 1);
    }

    void bakedLightReachesEveryMeshThatIsSeen() {
        const nlohmann::json file = gltfOf(playground(), optionsFor(Engine::Three, BakedLight::Whole));
        std::set<int> meshes;
        for (const nlohmann::json& node : file["nodes"]) {
            if (node.contains("mesh")) {
                meshes.insert(node["mesh"].get<int>());
                const nlohmann::json& part = file["meshes"][node["mesh"].get<int>()]["primitives"][0];
                QVERIFY(part["attributes"].contains("TEXCOORD_1"));
                VX_SAME_JSON(file["materials"][part["material"].get<int>()]["occlusionTexture"]["texCoord"], 1);
            }
        }
        QCOMPARE(meshes.size(), 5U);
    }

    void twoLevelsShareAFolderAndOneScript() {
        const test::Scratch scratch;
        Project project = playground();
        auto second = namedAsset<Level>("second");
        second.grid = project.levels[0].grid;
        const AssetId id = project.add(std::move(second));
        const ExportRequest request{
            .options = optionsFor(Engine::Godot), .origin = {scratch.path("game.vxp")}, .formats = {"glb"}};
        QVERIFY(exportLevels(project, scratch.path(), request));
        std::vector<std::string> files{".voxchisel-exports.json", "second.glb", "second.tscn",
                                       "voxchisel_level.gd",      "yard.glb",   "yard.tscn"};
        QCOMPARE(scratch.files(), files);
        QVERIFY(!scratch.read("yard.tscn").contains("\n[node]"));
        project.levels.remove(id);
        QVERIFY(exportLevels(project, scratch.path(), request));
        files.erase(files.begin() + 1, files.begin() + 3);
        QCOMPARE(scratch.files(), files);
    }

    void aGridMapHasAMeshForEachDefinition() {
        const test::Scratch scratch;
        QVERIFY(scratch.save(playground(), "yard.tscn"));
        QCOMPARE(scratch.files(), (std::vector<std::string>{"voxchisel_gridmap.gd", "voxchisel_level.gd",
                                                            "yard.blocks.glb", "yard.gridmap.json", "yard.tscn"}));
        QVERIFY(scratch.read("yard.blocks.glb").contains(R"("flower")"));
        QVERIFY(scratch.open("yard.gridmap.json"));
    }

    void boxesAreInMetresAndLeavePlantsOut() {
        const test::Scratch scratch;
        QVERIFY(scratch.save(playground(), "out.json", {.format = "boxes", .scale = 2}));
        const nlohmann::json boxes = nlohmann::json::parse(scratch.read("out.json"))["boxes"];
        double volume = 0;
        for (const nlohmann::json& box : boxes) {
            volume += box["size"][0].get<double>() * box["size"][1].get<double>() * box["size"][2].get<double>();
        }
        QCOMPARE(volume, 8.0 * 67);
        QCOMPARE(boxes.size(), 4U);
    }
};

VX_TEST(EngineExportTest)
#include "engine_export_test.moc"
