#include "importers/samples.h"
#include "model/measure.h"
#include "support/test_registry.h"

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
        QCOMPARE(cellsOf(cube(0, 1), {.cellsPerMetre = 4}), 64);
        QCOMPARE(cellsOf(cube(-3.3, 70), {.fit = 10}), 1000);
        QCOMPARE(cellsOf(cube(0, 1), {.surfaceOnly = true}), 16 * 16 * 16 - 14 * 14 * 14);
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

    void refusesWhatItWouldMisread() {
        VX_REFUSES(scratch_.openBytes("m.obj", "v 0 0,5 0\n"), "line 1");
        VX_REFUSES(scratch_.openBytes("m.obj", "v 0 0 0\nf 1 2 3\n"), "vertex");
        VX_REFUSES(scratch_.openBytes("m.obj", "v 0 0 0\n"), "empty");
        VX_REFUSES(scratch_.openBytes("m.obj", cube(0, 1000)), "limit");
        VX_REFUSES(scratch_.openBytes("m.glb", "glTF but no more"), "m.glb: the mesh cannot be read");
    }
};

VX_TEST(MeshImportTest)
#include "mesh_import_test.moc"
