#include "exporters/common/png_writer.h"
#include "tests/importers/samples.h"
#include "tests/support/test_registry.h"

using namespace vx;

class PlyImportTest : public QObject {
    Q_OBJECT

    static constexpr auto xyz = "property float x\nproperty float y\nproperty float z\n";

    Result<test::CellColors> cellsOf(const std::string& format, const std::string& rest) const {
        VX_TRY_ASSIGN(const OpenedFile opened, scratch_.openBytes("scan.ply", "ply\nformat " + format + " 1.0\n" + rest,
                                                                  {.arguments = {{"cells-per-metre", 1}}}));
        return test::cellColors(opened.project);
    }

    test::Scratch scratch_;

private slots:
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

    void binaryDataMayStartWithALineFeed() {
        const std::string header =
            "element vertex 1\nproperty short x\nproperty uchar y\nproperty int8 z\nend_header\n";
        QVERIFY(cellsOf("binary_little_endian", header + "\n\1\3\xFE")->contains({266, 3, -2}));
        QVERIFY(cellsOf("binary_big_endian", header + "\n\1\3\xFE")->contains({2561, 3, -2}));
        VX_REFUSES(cellsOf("binary_big_endian", header + "\n\1\3"), "cut short");
    }

    void pointsInOneCellGiveTheirMeanColour() {
        VX_REQUIRE(
            cells,
            cellsOf("ascii", std::string("element camera 1\nproperty list uchar float view\nelement vertex 4\n") + xyz +
                                 "property float red\nproperty float green\nproperty float blue\nend_header\n"
                                 "2 7 7\n0.2 0.2 0.2 1 0 0\n0.7 0.7 0.7 0.2 0 0\nnan nan nan 0 0 0\n5.5 0 0 0 1 0\n"));
        QCOMPARE(cells, (test::CellColors{{{0, 0, 0}, {153, 0, 0}}, {{5, 0, 0}, {0, 255, 0}}}));
    }

    void facesMayHaveColoursOrTexturePointsOrComeInStrips() {
        scratch_.write("second.png", *encodePng(Image(1, 1, {10, 20, 30})));
        const std::string square = std::string("element vertex 4\n") + xyz;
        const std::string corners = "end_header\n0 0 0\n2 0 0\n2 2 0\n0 2 0\n";
        const std::string ring = "element face 1\nproperty list uchar int vertex_index\n";
        QCOMPARE(cellsOf("ascii", square + ring + "property uchar red\n" + corners + "4 0 1 2 3 99")->at({1, 1, -1}),
                 (Color{99, 0, 0}));
        QCOMPARE(cellsOf("ascii", "comment TextureFile first.png\ncomment TextureFile second.png\n" + square + ring +
                                      "property list uchar float texcoord\nproperty int texnumber\n" + corners +
                                      "3 0 1 2 6 0 0 1 0 1 1 1")
                     ->at({1, 0, -1}),
                 (Color{10, 20, 30}));
        QCOMPARE(cellsOf("ascii", square + "element tristrips 1\nproperty list int int vertex_indices\n" + corners +
                                      "5 0 1 3 2 -1")
                     ->size(),
                 4);
        VX_REFUSES(cellsOf("ascii", square + ring + corners + "3 0 1 4"), "vertex");
        VX_REFUSES(cellsOf("ascii", square + ring + corners + "3 0 1,5 2"), "not a number");
    }
};

VX_TEST(PlyImportTest)
#include "ply_import_test.moc"
