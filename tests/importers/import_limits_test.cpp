#include "app/files/read_file.h"
#include "core/model/measure.h"
#include "exporters/common/png_writer.h"
#include "importers/common/image_reader.h"
#include "importers/common/import_limits.h"
#include "tests/importers/samples.h"
#include "tests/support/test_paths.h"
#include "tests/support/test_registry.h"

#include <set>

using namespace vx;
using test::words;

/// A few bytes that ask for much are refused, or cost what their content costs.
class ImportLimitsTest : public QObject {
    Q_OBJECT

    /// Compressed, with one run for each slice.
    static std::string solidQb(int width, int height, int depth) {
        std::string bytes = words({257, 0, 0, 1, 0, 1}) + "\1a" + words({width, height, depth, 0, 0, 0});
        for (int slice = 0; slice < depth; ++slice) {
            bytes += words({2, width * height, 0xFF030201, 6});
        }
        return bytes;
    }

    static std::string levelOf(const std::string& region) {
        return "{\"format\": \"voxchisel\", \"version\": 1, \"levels\": [{\"name\": \"l\", \"grid\": {\"key\": [{}, "
               "{\"turn\": 1}], \"regions\": [" +
               region + "]}}]}";
    }

    /// Refusing a model at once means before any progress. A project reports on its key, which comes first.
    QString refusalOf(const std::string& name, const std::string& bytes, const ImportOptions& options = {}) const {
        bool started = false;
        const QString error =
            test::errorOf(openFile(scratch_.write(name, bytes), options, Progress([&](double) { started = true; })));
        return started && !name.ends_with(".vxp") ? "work was started" : error;
    }

    test::Scratch scratch_;

private slots:
    void eachLimitIsNamedAtOnce() {
        const std::string triangle = "v 0 0 0\nv 1 0 0\nv 0 1 0\n";
        const std::string named = words({0, 1, 5}) + "_name" + words({2000}) + std::string(2000, 'n') + words({0});
        const std::vector<std::array<std::string, 3>> cases{
            {"a.qb", solidQb(8193, 1, 1), "8192 voxels a side"},
            {"a.qb", solidQb(8192, 8192, 17), "1073741824 voxels"},
            {"a.qb", words({257, 0, 0, 0, 0, 1}) + "\1a" + words({1, 1, 1, 1 << 30, 0, 0, -1}), "from the origin"},
            {"a.vox", "VOX " + words({150}) + "MAIN" + words({0, 0}) + "nGRP" + words({std::ssize(named), 0}) + named,
             "1024 bytes"},
            {"a.vxp", levelOf("{\"origin\": [2000000, 0, 0], \"size\": [1, 1, 1], \"runs\": [1, 1]}"), "to 1048576"},
            {"a.vxp", levelOf("{\"size\": [9000, 9000, 9000], \"runs\": [729000000000, 1]}"), "131072 chunks"},
            {"a.vxp", std::string(1000, '['), "limit of 640"},
            {"a.obj", triangle + "f" + QByteArray(" 1 2 3").repeated(2000).toStdString(), "4096 corners"},
            {"a.obj", triangle + "v 300 0 0\nf 1 4 3", "limit of 4096"},
            {"a.json",
             "{\"format\": \"littlejs-voxelmap\", \"version\": 1, \"tileSheet\": \"t.png\", \"tileSize\": 400, "
             "\"tilePadding\": 2, \"tileColumns\": 200}",
             "(tileColumns): expected a number from 1 to 40"},
            {"a.hex", QByteArray("010203\n").repeated(65537).toStdString(), "65536 colours"},
            {"a.png", *encodePng(Image(16385, 1)), "16384 a side"}};
        for (const auto& [name, bytes, limit] : cases) {
            const QString refusal = refusalOf(name, bytes);
            QVERIFY2(refusal.contains(limit.c_str()), qPrintable(refusal));
        }
        QVERIFY(refusalOf("a.png", *encodePng(Image(1, 1, {}), 2049), {.arguments = {{"depth", 256}}})
                    .contains("1073741824 voxels"));
    }

    void aFilePastTheSizeLimitIsNotRead() {
        std::filesystem::resize_file(scratch_.write("huge.vox", "VOX "), limits::fileBytes + 1);
        VX_REFUSES(scratch_.open("huge.vox"), "limit of 1024 MiB");
    }

    void aJpegIsNeverMadeUpOrScannedWithoutEnd() {
        const std::string jpeg = *readFile(test::sourceFolder() / "tests/fuzz/seeds/pictures/progressive.jpg");
        QVERIFY(decodeImage(jpeg));
        const std::size_t scan = jpeg.find("\xFF\xDA");
        const std::string firstScan = jpeg.substr(scan, jpeg.find("\xFF\xC4", scan) - scan);
        VX_REFUSES(decodeImage(std::string(jpeg).insert(
                       scan, QByteArray::fromStdString(firstScan).repeated(100).toStdString())),
                   "100 scans");
        std::string taller = *readFile(test::sourceFolder() / "tests/fuzz/seeds/pictures/plain.jpg");
        taller[taller.find("\xFF\xC0") + 5] = 1;
        VX_REFUSES(decodeImage(taller), "cannot be read");
    }

    void aWideFloorIsOneChunkInMemory() {
        VX_REQUIRE(opened, scratch_.openBytes(
                               "a.vxp", levelOf("{\"size\": [1024, 2, 1024], \"runs\": [1048576, 1, 1048576, 2]}")));
        const Grid& grid = opened.project.levels[0].grid;
        std::set<ChunkPtr> distinct;
        for (const PlacedChunk& placed : grid.chunks()) {
            distinct.insert(placed.chunk);
        }
        QCOMPARE(distinct.size(), 1);
        QCOMPARE(grid.blockAt({1023, 1, 500})->turn, 1);
        QVERIFY(grid.bounds() == Box({{}, {1024, 2, 1024}}));
    }

    void aWideSheetOfVoxelsLoads() {
        VX_REQUIRE(opened, scratch_.openBytes("a.qb", solidQb(4001, 4003, 1)));
        QCOMPARE(countFilledCells(opened.project, opened.project.objects[0].grid), 4001 * 4003);
    }

    void theLargestJobsCanBeCancelled() {
        for (const auto& [name, bytes] :
             {std::pair("a.qb", solidQb(1024, 1024, 1024)), {"a.obj", "v 0 0 0\nv 250 0 0\nv 0 250 0\nf 1 2 3\n"}}) {
            Progress progress;
            double reached = 0;
            progress = Progress([&](double fraction) {
                reached = fraction;
                progress.cancel();
            });
            QVERIFY(openFile(scratch_.write(name, bytes), {}, progress).error().cancelled);
            QVERIFY2(reached < 0.2, name);
        }
    }
};

VX_TEST(ImportLimitsTest)
#include "import_limits_test.moc"
