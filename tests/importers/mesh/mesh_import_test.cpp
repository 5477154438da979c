#include "core/model/measure.h"
#include "exporters/common/png_writer.h"
#include "importers/mesh/loose_mesh.h"
#include "tests/importers/samples.h"
#include "tests/support/property.h"
#include "tests/support/test_registry.h"

#include <QRegularExpression>

#include <numbers>
#include <numeric>
#include <ranges>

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

    /// Of a card of two cells, with this material.
    test::CellColors cardWith(const std::string& material) const {
        scratch_.write("card.mtl", "newmtl card\n" + material + "\nnewmtl plain\n");
        const auto opened =
            scratch_.openBytes("card.obj",
                               "mtllib card.mtl\nv 0 0 0\nv 2 0 0\nv 2 1 0\nv 0 1 0\nv 0 2 0\nv 1 2 0\nvt 0 0\nvt 1 0\n"
                               "usemtl card\nf 1/1 2/2 3/2 4/1\nusemtl plain\nf 4 6 5",
                               {.arguments = {{"cells-per-metre", 1}}});
        return test::cellColors(opened.value().project);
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
        VX_REQUIRE(opened, scratch_.openBytes("m.obj", "mtllib paint box.mtl\nusemtl red\n" + cube(0, 0.25) +
                                                           "usemtl lost\n" + cube(1, 1.25)));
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
    }

    void triangulatesAnyPolygonExactly() {
        QVERIFY(test::holdsForSeeds(300, [](test::Random& random) {
            // A skyline has notches, and corners in a line.
            LooseMesh::Part part;
            const int columns = random.between(1, 12);
            double area = 0;
            part.positions = {{0, 0, 0}, {columns, 0, 0}};
            for (int x = columns; x > 0; --x) {
                const int height = random.between(1, 4);
                part.positions.insert(part.positions.end(), {{x, height, 0}, {x - 1, height, 0}});
                area += height;
            }
            std::vector<std::uint32_t> ring(part.positions.size());
            std::iota(ring.begin(), ring.end(), 0);
            std::ranges::rotate(ring, ring.begin() + random.between(0, 2 * columns));
            part.addFace(ring);
            for (const glm::uvec3 corners : part.triangles) {
                const auto& at = part.positions;
                const double own = glm::cross(at[corners.y] - at[corners.x], at[corners.z] - at[corners.x]).z / 2;
                VX_CLAIM(own >= 0);
                area -= own;
            }
            VX_CLAIM(area == 0);
        }));
        QCOMPARE(cellsOf("v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nv .25 .25 0\nv .25 .75 0\nv .75 .75 0\nv .75 .25 0\nf 1 "
                         "2 3 4 1 5 6 7 8 5"),
                 256 - 64);
    }

    void everyWayThatMtlGivesOpacityCounts_data() {
        QTest::addColumn<QString>("material");
        QTest::addColumn<int>("left");
        QTest::addColumn<int>("right");
        QTest::newRow("d") << "d 0.4" << 102 << 102;
        QTest::newRow("nothing shows") << "d 0" << 0 << 0;
        QTest::newRow("Tr") << "Tr 0.4" << 153 << 153;
        QTest::newRow("d beats Tr") << "d 1\nTr 1" << 255 << 255;
        QTest::newRow("Maya") << "illum 4\nTf 0.4 0.4 0.4" << 102 << 102;
        QTest::newRow("the colour's alpha") << "map_Kd alpha.png" << 0 << 102;
        QTest::newRow("a map's alpha") << "map_Kd alpha.png\nmap_d alpha.png" << 0 << 102;
        QTest::newRow("a grey map") << "map_d grey.png" << 255 << 0;
        QTest::newRow("a map and a number") << "d 0.4\nmap_d grey.png" << 102 << 0;
        QTest::newRow("a channel") << "map_d -imfchan r alpha.png" << 51 << 255;
        QTest::newRow("map_Tr") << "map_Tr grey.png" << 0 << 255;
    }

    void everyWayThatMtlGivesOpacityCounts() {
        QFETCH(const QString, material);
        Image picture(2, 1, {51, 0, 0, 0});
        picture.at(1, 0) = {255, 0, 0, 102};
        scratch_.write("alpha.png", *encodePng(picture));
        picture.pixels = {{}, {0, 0, 0}};
        scratch_.write("grey.png", *encodePng(picture));
        const test::CellColors cells = cardWith(material.toStdString());
        const auto opacityAt = [&](int x) { return cells.contains({x, 0, -1}) ? int{cells.at({x, 0, -1}).a} : 0; };
        QTEST(opacityAt(0), "left");
        QTEST(opacityAt(1), "right");
    }

    void aFileInWhichNothingWouldShowIsOpaque() {
        scratch_.write("wrong.mtl", "newmtl all\nTr 1\n");
        QCOMPARE(cellsOf("mtllib wrong.mtl\nusemtl all\n" + cube(0, 0.25)), 64);
    }

    void aShellWithHolesHasAirBehindIt() {
        Image lattice(2, 1, Color{});
        lattice.at(0, 0).a = 0;
        scratch_.write("lattice.png", *encodePng(lattice));
        scratch_.write("cage.mtl", "newmtl cage\nmap_Kd lattice.png\n");
        const auto cage = [&](const char* across) {
            // Its last side takes the texel at `across`, and the others the opaque one.
            QString text = QString::fromStdString(cube(0, 1));
            const qsizetype last = text.lastIndexOf("f ");
            const QRegularExpression corner("(-\\d)");
            text = text.left(last).replace(corner, "\\1/1") + text.mid(last).replace(corner, "\\1/2");
            return cellsOf(std::string("mtllib cage.mtl\nusemtl cage\nvt 0.75 0\nvt ") + across + " 0\n" +
                           text.toStdString());
        };
        QCOMPARE(cage("0.75"), 4096);
        QCOMPARE(cage("0.25"), 4096 - 14 * 14 * 15);
    }

    void blendersColoursAreLinear() {
        for (const auto& [comment, red] : {std::pair("# Blender 3.4.1 MTL File", 188), {"# Made for Blender", 128}}) {
            scratch_.write("b.mtl", std::string(comment) + "\nnewmtl m\nKd 0.502 0 0");
            QCOMPARE(test::cellColors(scratch_.openBytes("m.obj", "mtllib b.mtl\nusemtl m\n" + cube(0, 1))->project)
                         .at({0, 0, 0})
                         .r,
                     red);
        }
    }

    void aStraightEdgeBetweenMaterialsHasOneColour() {
        scratch_.write("two.mtl", "newmtl red\nKd 1 0 0\n");
        for (const double size : {1.0, 1.02, 1.045}) {
            std::string text = "mtllib two.mtl\n" + cube(0, size);
            VX_REQUIRE(opened, scratch_.openBytes("m.obj", text.insert(text.rfind("f "), "usemtl red\n")));
            const test::CellColors cells = test::cellColors(opened.project);
            const int last = cells.rbegin()->first[0];
            QCOMPARE(std::ssize(cells), (last + 1) * (last + 1) * (last + 1));
            for (int along = 2; along < last; ++along) {
                QCOMPARE(cells.at({along, last, last}), cells.at({1, last, last}));
                QCOMPARE(cells.at({0, last, along}), cells.at({0, last, 1}));
            }
        }
    }

    void fitGivesExactlyThatLength() {
        QVERIFY(test::holdsForSeeds(60, [&](test::Random& random) {
            QString text;
            const double thinness = std::pow(10, random.real(-4, 0));
            for (int corner = 0; corner < 4; ++corner) {
                text += QString("v %1 %2 %3\n")
                            .arg(random.real(-5, 5) * thinness)
                            .arg(random.real(-5, 5))
                            .arg(random.real(-5, 5));
            }
            text += random.chance(0.7) ? "f 1 2 3\nf 1 4 2\nf 2 4 3\nf 3 4 1" : "f 1 2 3\nf 4 4 1";
            const int fit = random.between(1, 40);
            const Project project =
                scratch_.openBytes("m.obj", text.toStdString(), {.arguments = {{"fit", fit}}})->project;
            const glm::ivec3 size = cellBounds(project, project.objects[0].grid).size();
            VX_CLAIM(std::max({size.x, size.y, size.z}) == fit);
        }));
    }

    void everyAxisSettingOfFbxStandsUpright() {
        const test::CellColors cells = test::lumpOfCells(5, {3, 5, 4});
        QVERIFY(scratch_.save(test::projectOfCells(cells), "figure.fbx"));
        std::array axes{0, 1, 2};
        for (int round = 0; round < 12; ++round, std::ranges::next_permutation(axes)) {
            const std::array signs{round % 2 == 0 ? 1 : -1, round < 6 ? 1 : -1, round % 3 == 0 ? 1 : -1};
            std::string bytes = scratch_.read("figure.fbx");
            for (int axis = 0; const std::string name : {"CoordAxis", "UpAxis", "FrontAxis"}) {
                for (const auto& [setting, value] : {std::pair(name, axes[axis]), {name + "Sign", signs[axis]}}) {
                    bytes.replace(bytes.find("Integer", bytes.find(setting)) + 13, 4, test::words({value}));
                }
                ++axis;
            }
            test::CellColors turned;
            for (const auto& [at, color] : cells) {
                const auto along = [&](const auto& cell, int axis) {
                    return signs[axis] > 0 ? cell[axes[axis]] : -1 - cell[axes[axis]];
                };
                turned[{along(at, 0), along(at, 1), along(at, 2)}] = color;
            }
            VX_REQUIRE(opened, scratch_.openBytes("turned.fbx", bytes));
            QVERIFY(std::ranges::equal(std::views::keys(test::cellColors(opened.project)), std::views::keys(turned)));
        }
    }
};

VX_TEST(MeshImportTest)
#include "mesh_import_test.moc"
