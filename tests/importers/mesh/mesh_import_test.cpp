#include "core/model/measure.h"
#include "exporters/common/png_writer.h"
#include "tests/importers/samples.h"
#include "tests/support/test_registry.h"

#include <nlohmann/json.hpp>

#include <numbers>

using namespace vx;

class MeshImportTest : public QObject {
    Q_OBJECT

    /// The first `faces` sides of a cube, in OBJ.
    static std::string cube(double low, double high, int faces = 6, bool insideOut = false) {
        QString text;
        for (int corner = 0; corner < 8; ++corner) {
            text += QString("v %1 %2 %3\n")
                        .arg((corner & 1) != 0 ? high : low)
                        .arg((corner & 2) != 0 ? high : low)
                        .arg((corner & 4) != 0 ? high : low);
        }
        constexpr std::array<std::array<int, 4>, 6> sides{
            {{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4}, {0, 2, 3, 1}, {4, 5, 7, 6}, {2, 6, 7, 3}}};
        for (const auto& side : std::span(sides).first(faces)) {
            text += QString("f %1 %2 %3 %4\n")
                        .arg(side[0] - 8)
                        .arg(side[insideOut ? 3 : 1] - 8)
                        .arg(side[2] - 8)
                        .arg(side[insideOut ? 1 : 3] - 8);
        }
        return text.toStdString();
    }
    std::int64_t cellsOf(const std::string& obj, const ImportOptions& options = {}) const {
        const Result<OpenedFile> opened = scratch_.openBytes("m.obj", obj, options);
        return opened ? countFilledCells(opened->project, opened->project.objects[0].grid) : -1;
    }

    test::Scratch scratch_;

private slots:
    void aMeshOnTheGridComesBackExactly() {
        const test::CellColors cells = test::lumpOfCells(3, {19, 2, 6});
        for (const std::string kind : {"obj", "glb", "gltf", "fbx", "ply", "stl"}) {
            VX_REQUIRE(saved, scratch_.save(test::projectOfCells(cells), "my lump." + kind));
            VX_REQUIRE(opened, scratch_.open("my lump." + kind));
            test::CellColors expected = cells;
            for (auto& [at, color] : expected) {
                color = kind == "stl" ? Color{} : color;
            }
            QVERIFY2(test::cellColors(opened.project) == expected, kind.c_str());
            QVERIFY(opened.warnings.empty());
            QVERIFY2(opened.inputs.size() >= saved.files.size(), kind.c_str());
        }
    }

    void fillsFitsOrHollows() {
        QCOMPARE(cellsOf(cube(0, 1)), 16 * 16 * 16);
        QCOMPARE(cellsOf(cube(0, 1), {.arguments = {{"cells-per-metre", 4}}}), 64);
        QCOMPARE(cellsOf(cube(-3.3, 70), {.arguments = {{"fit", 10}}}), 1000);
        QCOMPARE(cellsOf(cube(0, 1), {.arguments = {{"surface", 1}}}), 16 * 16 * 16 - 14 * 14 * 14);
    }

    void brokenMeshesStillMakeSense() {
        QCOMPARE(cellsOf(cube(0, 1, 5)), 4096);
        QCOMPARE(cellsOf(cube(0, 1, 1)), 256);
        QCOMPARE(cellsOf(cube(0, 1, 6, true)), 4096);
        QCOMPARE(cellsOf(cube(0, 1) + cube(0.5, 1.5)), 2 * 4096 - 512);
        QCOMPARE(cellsOf(cube(0, 1) + cube(0.25, 0.75, 6, true)), 4096 - 512);
    }

    void aSphereKeepsItsVolume() {
        constexpr int steps = 32;
        QString text;
        for (int face = 0; face < 2 * steps * steps; ++face) {
            for (const auto& [around, down] : {std::pair(0, 0), {1, 0}, {1, 1}, {0, 1}}) {
                const int column = (face / steps + around) % (2 * steps);
                const double turn = column * std::numbers::pi / steps;
                const double tilt = (face % steps + down) * std::numbers::pi / steps;
                text += QString("v %1 %2 %3\n")
                            .arg(std::sin(tilt) * std::cos(turn))
                            .arg(std::cos(tilt))
                            .arg(std::sin(tilt) * std::sin(turn));
            }
            text += "f -4 -3 -2 -1\n";
        }
        const double ratio = static_cast<double>(cellsOf(text.toStdString())) / (4 * std::numbers::pi / 3 * 4096);
        QVERIFY2(std::abs(ratio - 1) < 0.03, qPrintable(QString::number(ratio)));
    }

    void takesMaterialColoursAndWarnsOfMissingFiles() {
        scratch_.write("Paint Box.MTL", "\xEF\xBB\xBFnewmtl red\r\nKd 1 0 0.2\r\nnewmtl lost\r\nmap_Kd lost.png\r\n");
        VX_REQUIRE(opened, scratch_.openBytes("m.obj", "mtllib paint box.mtl\nusemtl red\n" + cube(0, 0.25)));
        QCOMPARE(test::cellColors(opened.project).at({1, 1, 1}), (Color{255, 0, 51}));
        QVERIFY(opened.warnings.at(0).contains("lost.png"));
    }

    void readsObjAsItsSpecificationAllows() {
        const std::string square = "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\n";
        QCOMPARE(cellsOf(square + "f 1 2 \\\n 3 4"), 256);
        QCOMPARE(cellsOf(square + "f 1 2 3 4 # a comment"), 256);
        QCOMPARE(cellsOf("f 1 2 3 4\ng later\n" + square), 256);
        QCOMPARE(cellsOf("# C:\\models\\\n" + square + "l 1 2\nf 1//1 2//1 3//1 4//1"), 256);
    }

    void readsMtlAsItsSpecificationAllows_data() {
        QTest::addColumn<QString>("material");
        QTest::addColumn<int>("red");
        QTest::addColumn<int>("green");
        QTest::newRow("one number is a grey") << "Kd 0.2" << 51 << 51;
        QTest::newRow("no colour is white") << "Ns 10" << 255 << 255;
        QTest::newRow("any letter case") << "MAP_KD Art\\Two Texels.png" << 10 << 0;
        QTest::newRow("quotes") << "map_Kd -clamp on \"art/two texels.png\"" << 10 << 0;
        QTest::newRow("an offset") << "map_Kd -o 0.5 art/two texels.png" << 0 << 20;
        QTest::newRow("a scale") << "map_Kd -bm 1 -s 3 1 art/two texels.png" << 0 << 20;
    }

    void readsMtlAsItsSpecificationAllows() {
        QFETCH(const QString, material);
        Image texture(2, 1, {10, 0, 0});
        texture.at(1, 0) = {0, 20, 0};
        scratch_.write("art/two texels.png", *encodePng(texture));
        scratch_.write("max.mtl", "newmtl Material #1\nKd 0 0 1\nnewmtl Material #25\n" + material.toStdString());
        VX_REQUIRE(
            opened,
            scratch_.openBytes(
                "m.obj", "mtllib max.mtl\nusemtl Material #25\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0.25 0.5\nf 1/1 2/1 3/1"));
        QVERIFY(opened.warnings.empty());
        QTEST(static_cast<int>(opened.project.palettes[0].colors.at(0).color.r), "red");
        QTEST(static_cast<int>(opened.project.palettes[0].colors.at(0).color.g), "green");
    }

    void theFormatNeedNotShowInTheName() {
        const test::CellColors cells = test::lumpOfCells(3, {4, 2, 6});
        QVERIFY(scratch_.save(test::projectOfCells(cells), "download", {.format = "fbx"}));
        VX_REQUIRE(opened, scratch_.open("download", {.format = "fbx"}));
        QCOMPARE(test::cellColors(opened.project), cells);
    }

    void aGltfTextureUsesItsOwnCoordinatesAndTransform() {
        Image texture(8, 8);
        for (int texel = 0; texel < 64; ++texel) {
            texture.pixels[texel] = {static_cast<std::uint8_t>(texel % 8), static_cast<std::uint8_t>(texel / 8), 0};
        }
        scratch_.write("t.png", *encodePng(texture));
        const std::array<float, 21> numbers{0,   0,   0,   1,   0,   0,    0,   1,    0,   0.1, 0.5,
                                            0.1, 0.5, 0.1, 0.5, 0.4, 0.55, 0.4, 0.55, 0.4, 0.55};
        scratch_.write("t.bin", {reinterpret_cast<const char*>(numbers.data()), sizeof(numbers)});
        using Json = nlohmann::json;
        const auto accessor = [](int offset, const char* type) {
            return Json{
                {"bufferView", 0}, {"byteOffset", offset}, {"componentType", 5126}, {"count", 3}, {"type", type}};
        };
        Json gltf{{"scene", 0},
                  {"extensionsUsed", {"KHR_texture_transform"}},
                  {"accessors", {accessor(0, "VEC3"), accessor(36, "VEC2"), accessor(60, "VEC2")}}};
        gltf["asset"]["version"] = "2.0";
        gltf["scenes"][0]["nodes"] = {0};
        gltf["nodes"][0]["mesh"] = 0;
        gltf["meshes"][0]["primitives"][0] = {{"material", 0},
                                              {"attributes", {{"POSITION", 0}, {"TEXCOORD_0", 1}, {"TEXCOORD_1", 2}}}};
        gltf["buffers"][0] = {{"uri", "t.bin"}, {"byteLength", sizeof(numbers)}};
        gltf["bufferViews"][0] = {{"buffer", 0}, {"byteLength", sizeof(numbers)}};
        gltf["images"][0]["uri"] = "t.png";
        gltf["textures"][0]["source"] = 0;
        const auto colorWith = [&](const Json& use) {
            gltf["materials"][0]["pbrMetallicRoughness"]["baseColorTexture"] = use;
            return scratch_.openBytes("t.gltf", gltf.dump()).value().project.palettes[0].colors.at(0).color;
        };
        Json use{{"index", 0}, {"texCoord", 1}};
        QCOMPARE(colorWith(use), (Color{3, 4, 0}));
        use["extensions"]["KHR_texture_transform"] = {{"offset", {0.15, 0.25}}, {"scale", {2, 1}}};
        QCOMPARE(colorWith(use), (Color{7, 6, 0}));
        use["extensions"]["KHR_texture_transform"]["rotation"] = std::numbers::pi / 2;
        QCOMPARE(colorWith(use), (Color{5, 3, 0}));
    }

    void aScannedPlyKeepsItsTexture() {
        scratch_.write("scan.png", *encodePng(Image(1, 1, {10, 20, 30})));
        VX_REQUIRE(
            opened,
            scratch_.openBytes(
                "scan.ply",
                "ply\nformat ascii 1.0\ncomment TextureFile scan.png\nelement vertex 3\n"
                "property float x\nproperty float y\nproperty float z\nproperty float s\nproperty float t\nelement "
                "face 1\n"
                "property list uchar int vertex_indices\nend_header\n0 0 0 0 0\n1 0 0 1 0\n0 1 0 0 1\n3 0 1 2\n"));
        QCOMPARE(opened.project.palettes[0].colors.at(0).color, (Color{10, 20, 30}));
    }

    void vertexColoursMayCountTo255() {
        VX_REQUIRE(opened,
                   scratch_.openBytes("m.obj", "v 0 0 0 200 1 50\nv 1 0 0 200 1 50\nv 0 1 0 200 1 50\nf 1 2 3"));
        QCOMPARE(opened.project.palettes[0].colors.at(0).color, (Color{200, 1, 50}));
    }

    void warnsOfAMaterialThatNoFileHas() {
        scratch_.write("few.mtl", "newmtl red\n");
        VX_REQUIRE(opened, scratch_.openBytes("m.obj", "mtllib few.mtl\nusemtl blue\n" + cube(0, 0.25)));
        QVERIFY(opened.warnings.at(0).contains("\"blue\""));
    }

    void refusesWhatItWouldMisread() {
        for (const std::string face : {"f 1 2 4294967299", "f 1 2 3x", "f 1 2 -4", "f 1/-1 2 3", "f 0 1 2"}) {
            VX_REFUSES(scratch_.openBytes("m.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\n" + face), "line 4");
        }
        VX_REFUSES(scratch_.openBytes("m.obj", "v 0 0,5 0\n"), "line 1");
        VX_REFUSES(scratch_.openBytes("m.obj", "v 0 0 0\nf 1 2 3\n"), "vertex");
        VX_REFUSES(scratch_.openBytes("m.obj", "v 0 0 0\n"), "empty");
        VX_REFUSES(scratch_.openBytes("m.obj", cube(0, 1000)), "limit");
        VX_REFUSES(scratch_.openBytes("m.glb", "glTF but no more"), "m.glb: the mesh cannot be read");
    }
};

VX_TEST(MeshImportTest)
#include "mesh_import_test.moc"
