#include "exporters/common/file_names.h"
#include "importers/common/image_reader.h"
#include "tests/importers/samples.h"
#include "tests/support/test_registry.h"

#include <nlohmann/json.hpp>

#include <set>

using namespace vx;

class ExportFormatsTest : public QObject {
    Q_OBJECT

    static Project meadow() { return openFile(test::frozenFile("project.vxp")).value().project; }
    static bool warned(const ExportReport& report, std::string_view word) {
        return std::ranges::any_of(report.warnings, [&](const std::string& warning) { return warning.contains(word); });
    }

private slots:
    void everyFormatWritesTheSameBytesTwice() {
        const Project project = meadow();
        for (const ExportFormat& format : exportFormats()) {
            const std::array<test::Scratch, 2> folders;
            for (const test::Scratch& folder : folders) {
                const AssetId asset = (format.shared & ExportOneBlock) != 0 ? project.definitions[0].id : AssetId::None;
                VX_REQUIRE(report, exportFile(project, folder.path("mod/out." + std::string(format.extension)),
                                              {asset, {.format = std::string(format.id), .width = 16, .height = 16}}));
                QCOMPARE(report.files.size(), folder.files().size());
            }
            for (const std::string& name : folders[0].files()) {
                QVERIFY2(!folders[0].read(name).empty() && folders[0].read(name) == folders[1].read(name),
                         name.c_str());
            }
        }
    }

    void voxelFormatsKeepEveryCell() {
        Project project = test::projectOfCells(test::lumpOfCells(2, {300, 3, 4}));
        project.levels.update(project.levels[0].id, [&](Level& level) {
            const AssetId lump = project.objects[0].id;
            level.instances = std::vector<Instance>{
                {.name = "left", .object = lump},
                {.object = lump, .position = {0.25, 2, -1}, .rotation = {0.5, 0.5, 0.5, 0.5}, .scale = {1, -1, 1}}};
        });
        const Project plain = project;
        project.palettes.update(project.palettes[0].id, [](Palette& palette) {
            palette.colors[0].finish = {.opacity = 0.5, .smoothness = 0.25};
            palette.colors[1].finish = {.emission = 0.5, .metallic = 1};
        });
        const test::Scratch scratch;
        for (const std::string name : {"out.vox", "out.qb"}) {
            VX_REQUIRE(report, scratch.save(project, name));
            VX_REQUIRE(opened, scratch.open(name));
            QVERIFY(test::cellColors(opened.project) == test::cellColors(name == "out.vox" ? project : plain));
            QCOMPARE(opened.project.objects[0].name, "left");
            QCOMPARE(opened.project.objects.size(), name == "out.vox" ? 2 : 4);
            QCOMPARE(warned(report, "glass"), name == "out.qb");
        }
        const auto kept = scratch.open("out.vox")->project.palettes[0].colors;
        QVERIFY(std::ranges::equal(std::span(kept).first(2), std::span(project.palettes[0].colors).first(2), {},
                                   &PaletteColor::finish, &PaletteColor::finish));
    }

    void voxReducesColoursAndSamplesTextures() {
        const test::Scratch scratch;
        const test::CellColors cells = test::lumpOfCells(4, {200, 2, 3}, 900);
        VX_REQUIRE(reduced, scratch.save(test::projectOfCells(cells), "many.vox"));
        QVERIFY(warned(reduced, "255 colours"));
        for (const auto& [at, color] : test::cellColors(scratch.open("many.vox")->project)) {
            QVERIFY(colorDistance(color, cells.at(at)) < 4000);
        }
        QVERIFY(scratch.save(meadow(), "meadow.vox"));
        QCOMPARE(test::cellColors(scratch.open("meadow.vox")->project).at({4, 3, 0}), (Color{80, 150, 50}));
    }

    void gltfHasNamesExtrasMapsAndNearestSamplers() {
        const test::Scratch scratch;
        QVERIFY(scratch.save(meadow(), "my map.gltf"));
        const auto gltf = nlohmann::json::parse(scratch.read("my map.gltf"));
        VX_SAME_JSON(gltf["buffers"][0]["uri"], "my%20map.bin");
        VX_SAME_JSON(gltf["buffers"][0]["byteLength"], scratch.read("my map.bin").size());
        VX_SAME_JSON(gltf["scenes"][0]["extras"]["music"], "birds");
        QCOMPARE(gltf["nodes"].size(), 4);
        VX_SAME_JSON(gltf["nodes"][1]["name"], "rocks");
        VX_SAME_JSON(gltf["nodes"][1]["translation"], nlohmann::json({0.5, 0.5, 0.5}));
        VX_SAME_JSON(gltf["nodes"][2]["name"], "boulder");
        VX_SAME_JSON(gltf["nodes"][2]["extras"]["mass"], 40);
        VX_SAME_JSON(gltf["nodes"][2]["translation"], nlohmann::json({-0.25, 0, -0.25}));
        VX_SAME_JSON(
            gltf["nodes"][3],
            nlohmann::json::parse(R"({"name": "spawn", "translation": [0.5, 1, 0.5], "extras": {"team": "red"}})"));
        VX_SAME_JSON(gltf["samplers"][0]["magFilter"], 9728);
        std::set<std::string> modes;
        int tangents = 0;
        for (const auto& primitive : gltf["meshes"][0]["primitives"]) {
            const auto& material = gltf["materials"][primitive["material"].get<int>()];
            modes.insert(material.value("alphaMode", "OPAQUE"));
            QCOMPARE(primitive["attributes"].contains("TANGENT"), material.contains("normalTexture"));
            tangents += material.contains("normalTexture") ? 1 : 0;
        }
        QVERIFY(tangents > 0 && modes.contains("BLEND") && modes.contains("OPAQUE"));
    }

    void littleJsReportsWhatItLosesAndImportsAgain() {
        const test::Scratch scratch;
        VX_REQUIRE(report, scratch.save(meadow(), "map.json", {.format = "littlejs"}));
        QVERIFY(warned(report, "shapes") && warned(report, "billboards") && warned(report, "instances"));
        const auto map = nlohmann::json::parse(scratch.read("map.json"));
        VX_SAME_JSON(map["size"], nlohmann::json({3, 2, 2}));
        VX_SAME_JSON(map["data"], nlohmann::json({1, 1, 1, 2, 0, 0, 1, 1, 1, 0, 0, 0}));
        VX_SAME_JSON(map["types"][0]["faces"], nlohmann::json({0, 0, 1, 0, 0, 0}));
        const Image sheet = decodeImage(scratch.read("map.tiles.png")).value();
        QCOMPARE(sheet.at(8, 0), (Color{80, 150, 50}));
        QCOMPARE(sheet.at(10, 2), (Color{80, 150, 50}));

        VX_REQUIRE(opened, scratch.open("map.json"));
        QVERIFY(scratch.save(opened.project, "again/map.json", {.format = "littlejs"}));
        QCOMPARE(scratch.read("again/map.tiles.png"), scratch.read("map.tiles.png"));
        VX_SAME_JSON(nlohmann::json::parse(scratch.read("again/map.json"))["types"][0]["faces"],
                     map["types"][0]["faces"]);
        QCOMPARE(opened.project.levels[0].grid.bounds(), (Box{{-1, 0, 0}, {2, 2, 2}}));
    }

    void littleJsReportsA256thType() {
        test::CellColors cells;
        for (int block = 0; block < 257; ++block) {
            cells[{16 * block, 0, 0}] = {static_cast<std::uint8_t>(block), static_cast<std::uint8_t>(block / 256), 0};
        }
        const Project project = test::projectOfCells(cells);
        const test::Scratch scratch;
        VX_REQUIRE(report,
                   exportFile(project, scratch.path("m.json"), {project.objects[0].id, {.format = "littlejs"}}));
        QVERIFY(warned(report, "255 block types"));
        QCOMPARE(nlohmann::json::parse(scratch.read("m.json"))["types"].size(), 255);
    }

    void sheetsHaveAPictureInEachRectangle() {
        const test::Scratch scratch;
        for (const auto& [format, count] : {std::pair("sheet", 6), {"sprites", 4}}) {
            QVERIFY(scratch.save(meadow(), "s.png",
                                 {.format = format, .width = 24, .height = 20, .arguments = {{"directions", 0}}}));
            const auto pictures = nlohmann::json::parse(scratch.read("s.index.json"))["pictures"];
            const Image sheet = decodeImage(scratch.read("s.png")).value();
            QCOMPARE(pictures.size(), count);
            for (const auto& picture : pictures) {
                const Image part = Texture{&sheet, {picture["rect"][0], picture["rect"][1], 24, 20}}.copy();
                QVERIFY(std::ranges::count(part.pixels, 255, &Color::a) > 20);
                QCOMPARE(part.at(0, 10).a + part.at(23, 10).a + part.at(12, 0).a + part.at(12, 19).a, 0);
            }
        }
    }

    void fileNamesAreSafeAndDistinct() {
        FileNames names;
        for (const auto& [name, stem] : {std::pair("../../up", "_.._up"),
                                         {"", "unnamed"},
                                         {"CON", "_CON"},
                                         {"a\nb.", "a_b"},
                                         {"a b", "a b-2"},
                                         {"Épée", "Épée"},
                                         {"épée", "épée-2"},
                                         {"-rf", "rf"}}) {
            QCOMPARE(names.claim(name), stem);
        }
        QCOMPARE(safeFileStem(std::string(400, 'x')).size(), 100);
    }
};

VX_TEST(ExportFormatsTest)
#include "export_formats_test.moc"
