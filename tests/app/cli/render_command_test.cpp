#include "app/files/open_file.h"
#include "app/files/read_file.h"
#include "app/files/staged_output.h"
#include "importers/common/image_reader.h"
#include "tests/app/cli/cli_folder.h"
#include "tests/support/test_paths.h"
#include "tests/support/test_registry.h"

#include <QDir>
#include <QImage>
#include <QImageReader>

using namespace vx;

class RenderCommandTest : public QObject {
    Q_OBJECT

    std::optional<test::CliFolder> folder_;

    std::filesystem::path pathOf(const char* name) const { return folder_->path(name); }
    std::string bytesOf(const char* name) const { return readFile(pathOf(name)).value(); }
    QImage picture(const char* name) const { return QImage(test::qtPath(folder_->path(name))); }

    int cli(const QString& arguments) { return folder_->cli(arguments); }

    /// A white block with a camera above it, and one that slides by. `more` is fields of the level.
    void writeSet(const std::string& more) const {
        const std::string before =
            R"({"format": "voxchisel", "version": 1, "objects": [{"name": "box", "grid": {"key": [{}], )"
            R"("regions": [{"size": [1, 1, 1], "runs": [1, 1]}]}}], "levels": [{"name": "set", )";
        const std::string after =
            R"("instances": [{"object": "box"}, {"id": "slider", "object": "box", "position": [2, -2, 0]}, )"
            R"({"name": "above", "position": [0.5, 5, 0.5], "rotation": [-0.70710678, 0, 0, 0.70710678], )"
            R"("camera": {"height": 0.5}}], "animations": [{"name": "slide", "tracks": [{"node": "slider", )"
            R"("property": "position", "keys": [[0, [2, -2, 0]], [1, [-2, -2, 0]]]}]}]}]})";
        QVERIFY(writeWholeFile(pathOf("set.vxp"), before + more + after));
    }

    /// Eight pixels a side, packed in runs, each of a radiance of 2, 1 and a half.
    static std::string panorama() {
        std::string bytes = "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 8 +X 8\n";
        for (int row = 0; row < 8; ++row) {
            bytes.append("\x02\x02\x00\x08\x88\x80\x88\x40\x88\x20\x88\x82", 12);
        }
        return bytes;
    }

private slots:
    void init() {
        folder_.emplace();
        writeSet("");
    }

    void withNoCameraOrLightingTheWholeIsFramedAndLit() {
        QCOMPARE(cli("render set.vxp box.png --only box --size 40x30 --samples 4 --background clear"), 0);
        const QImage box = picture("box.png");
        QCOMPARE(box.size(), QSize(40, 30));
        QVERIFY(qAlpha(box.pixel(20, 3)) == 255 || qAlpha(box.pixel(20, 4)) == 255);
        QVERIFY(qAlpha(box.pixel(20, 0)) < 20 && qGray(box.pixel(20, 6)) > 200);
        QCOMPARE(
            cli("render set.vxp night.png --only box --size 40x30 --samples 4 --lighting night --projection isometric"),
            0);
        QVERIFY(qGray(picture("night.png").pixel(20, 6)) < 130);
    }

    void withNoToneAPixelIsItsRadianceOnAnyNumberOfThreads() {
        writeSet(
            R"("lighting": {"sun": {"strength": 0}, "sky": {"color": "ffbc00", "strength": 0.5}, "exposure": 3},)");
        QCOMPARE(cli("render set.vxp a.png --camera above --size 4 --tone none --no-denoise"), 0);
        QCOMPARE(picture("a.png").pixel(1, 1), qRgb(188, 137, 0));
        const QString whole = " --projection perspective --size 80x20 --samples 4 --haze 0.5";
        QCOMPARE(cli("render set.vxp one.png --threads 1" + whole), 0);
        QCOMPARE(cli("render set.vxp all.png" + whole), 0);
        QCOMPARE(cli("render set.vxp other.png --seed 1" + whole), 0);
        QVERIFY(bytesOf("one.png") == bytesOf("all.png") && bytesOf("one.png") != bytesOf("other.png"));
    }

    void lightingIsKeptWholeWithItsSkyAndWhatIsUnknown() {
        writeSet(R"("lighting": {"sun": {"direction": [1, 2, 3], "flare": 1}, "ground": false, "haze": 0.25, )"
                 R"("sky": {"image": "art/sky.hdr", "strength": 0.25, "stars": 2}, )"
                 R"("tone": "filmic", "everyCell": true, "rain": [3]},)");
        QCOMPARE(cli("convert set.vxp set.glb"), 0);
        QVERIFY(folder_->errors.contains("warning") && folder_->errors.contains("sky.hdr"));
        QCOMPARE(cli("render set.vxp a.png --size 4"), 1);
        QVERIFY(folder_->errors.section("error:", 1).contains("sky.hdr") &&
                !QFile::exists(test::qtPath(folder_->path("a.png"))));

        QVERIFY(writeWholeFile(pathOf("art/sky.hdr"), panorama()));
        QCOMPARE(cli("convert set.vxp moved/set.vxp"), 0);
        QVERIFY(bytesOf("moved/set.vxp").contains(R"("image": "../art/sky.hdr")"));
        const Lighting lighting = **openFile(pathOf("set.vxp"))->project.levels[0].lighting;
        QVERIFY(lighting == **openFile(pathOf("moved/set.vxp"))->project.levels[0].lighting);
        QVERIFY(lighting.sky.kind == SkyKind::Image && !lighting.ground && lighting.tone == Tone::Filmic);
        QCOMPARE(lighting.sun.unknown.size() + lighting.sky.unknown.size() + lighting.unknown.size(), 3U);
        QCOMPARE(cli("convert set.vxp out/set.json"), 0);
        QVERIFY(bytesOf("out/set/images/sky.hdr") == panorama() && openFile(pathOf("out/set.json"))->warnings.empty());
    }

    void aPanoramaLightsItAndIsNeverWrittenOver() {
        QVERIFY(writeWholeFile(pathOf("sky.png"), panorama()));
        QCOMPARE(cli("render set.vxp a.png --sky sky.png --size 4 --samples 256 --tone none"), 0);
        const QRgb pixel = picture("a.png").pixel(1, 1);
        QVERIFY(qRed(pixel) == 255 && std::abs(qBlue(pixel) - 188) <= 3);
        QCOMPARE(cli("render set.vxp sky.png --sky sky.png --size 4"), 1);
        QVERIFY(bytesOf("sky.png") == panorama());
        for (std::size_t length = 11; length < panorama().size(); ++length) {
            QVERIFY2(!decodeImage(panorama().substr(0, length)), qPrintable(QString::number(length)));
        }
    }

    void turntablesAndClipsAreWrittenAsFrames() {
        QCOMPARE(cli("render set.vxp spin.gif --projection perspective --size 24 --samples 2 --frames 3"), 0);
        QImageReader spin(test::qtPath(folder_->path("spin.gif")));
        QCOMPARE(spin.imageCount(), 3);
        QVERIFY(spin.read() != spin.read());
        const QString clip =
            "render set.vxp frames/slide.png --motion clip --projection isometric --size 24 --samples 2 --fps ";
        QCOMPARE(cli(clip + "3"), 0);
        QCOMPARE(QDir(test::qtPath(folder_->path("frames"))).entryList(QDir::Files),
                 QStringList({"slide_0001.png", "slide_0002.png", "slide_0003.png"}));
        QVERIFY(picture("frames/slide_0001.png") != picture("frames/slide_0003.png"));
    }

    void mistakesAreNamedAndWriteNothing_data() {
        QTest::addColumn<QString>("lighting");
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("cause");
        QTest::newRow("format") << "" << "a.jpg" << 2 << ".png or .gif";
        QTest::newRow("size") << "" << "a.png --size 16384" << 2 << "past the limit";
        QTest::newRow("camera") << "" << "a.png --camera side" << 1 << R"(no camera named "side"; it has "above")";
        QTest::newRow("clip") << "" << "a.png --motion clip --only box" << 1 << "no animation";
        QTest::newRow("gif") << "" << "a.gif --size 4000 --frames 999" << 1 << "PNG frames instead";
        QTest::newRow("folder") << "" << "set.vxp/a.png --samples 60000" << 1 << "a.png";
        QTest::newRow("sun") << R"("sun": {"direction": [0, 0, 0]})" << "a.png" << 1 << "lighting.sun.direction";
        QTest::newRow("haze") << R"("haze": 2)" << "a.png" << 1 << "lighting.haze";
    }
    void mistakesAreNamedAndWriteNothing() {
        QFETCH(QString, lighting);
        QFETCH(QString, arguments);
        QFETCH(int, status);
        QFETCH(QString, cause);
        writeSet(R"("lighting": {)" + lighting.toStdString() + "},");
        QCOMPARE(cli("render set.vxp " + arguments), status);
        QVERIFY2(folder_->errors.contains(cause), qPrintable(folder_->errors));
        QCOMPARE(folder_->files(), std::vector<std::string>{"set.vxp"});
    }
};

VX_TEST(RenderCommandTest)
#include "render_command_test.moc"
