#include "exporters/common/png_writer.h"
#include "importers/common/image_reader.h"
#include "tests/importers/samples.h"
#include "tests/support/test_registry.h"

#include <QBuffer>
#include <QImage>

using namespace vx;

class PictureImportTest : public QObject {
    Q_OBJECT

    static std::string encoded(const QImage& image, const char* kind) {
        QBuffer buffer;
        image.save(&buffer, kind, 100);
        return buffer.data().toStdString();
    }
    std::vector<Color> paletteOf(const std::string& name, const std::string& bytes,
                                 const std::string& format = {}) const {
        const Result<OpenedFile> opened = scratch_.openBytes(name, bytes, {.format = format});
        std::vector<Color> colors;
        if (opened) {
            std::ranges::transform(opened->project.palettes[0].colors, std::back_inserter(colors),
                                   &PaletteColor::color);
        }
        return colors;
    }

    test::Scratch scratch_;

private slots:
    void decodesEveryKindOfPngAndJpeg() {
        QImage grey(9, 5, QImage::Format_RGB32);
        grey.fill(Qt::black);
        grey.setPixel(8, 4, qRgb(255, 255, 255));
        for (const auto format : {QImage::Format_Mono, QImage::Format_Indexed8, QImage::Format_Grayscale8,
                                  QImage::Format_Grayscale16, QImage::Format_RGB32, QImage::Format_RGBA64}) {
            VX_REQUIRE(image, decodeImage(encoded(grey.convertToFormat(format), "PNG")));
            QCOMPARE(image.at(8, 4), Color{});
            QCOMPARE(image.at(0, 0), (Color{0, 0, 0}));
        }
        grey.fill(qRgb(200, 100, 50));
        const std::string jpeg = encoded(grey, "JPEG");
        VX_REQUIRE(photo, decodeImage(jpeg));
        QVERIFY(colorDistance(photo.at(3, 3), {200, 100, 50}) < 40);
        VX_REFUSES(decodeImage(jpeg.substr(0, jpeg.size() - 12)), "cannot be read");
        VX_REFUSES(decodeImage(encoded(grey, "PNG").substr(0, 70)), "cut short");
        VX_REFUSES(decodeImage("GIF89a"), "not a PNG, JPEG, TGA or BMP");
    }

    void decodesTgaAndBmp() {
        using namespace std::string_literals;
        const auto tga = [](char type, char depth, char flags, const std::string& pixels) {
            return "\0\0"s + type + std::string(9, '\0') + "\2\0\2\0"s + depth + flags + pixels;
        };
        const std::string rows = "\3\2\1\6\5\4\11\10\7\14\13\12";
        QCOMPARE(decodeImage(tga(2, 24, 0, rows))->at(0, 1), (Color{1, 2, 3}));
        QCOMPARE(decodeImage(tga(2, 24, 0x20, rows))->at(0, 0), (Color{1, 2, 3}));
        QCOMPARE(decodeImage(tga(2, 24, 0x30, rows))->at(1, 0), (Color{1, 2, 3}));
        QCOMPARE(decodeImage(tga(10, 32, 8, "\x83\3\2\1\x40"))->at(1, 1), (Color{1, 2, 3, 64}));
        QCOMPARE(decodeImage(tga(10, 32, 0, "\x83\3\2\1\0"s))->at(1, 1), (Color{1, 2, 3}));
        VX_REFUSES(decodeImage(tga(2, 24, 0, rows.substr(0, 10))), "cut short");
        VX_REFUSES(decodeImage(tga(10, 32, 8, "\x82\3\2\1\x40")), "cut short");

        QImage picture(37, 5, QImage::Format_RGB32);
        picture.fill(qRgb(10, 20, 30));
        picture.setPixel(0, 0, qRgb(200, 100, 50));
        const std::string bmp = encoded(picture, "BMP");
        VX_REFUSES(decodeImage(bmp.substr(0, bmp.size() - 9)), "cut short");
        for (const std::string& bytes : {bmp, encoded(picture.convertToFormat(QImage::Format_Indexed8), "BMP")}) {
            VX_REQUIRE(sprite, scratch_.openBytes("sprite.bmp", bytes));
            QCOMPARE(test::cellColors(sprite.project).at({0, 4, 0}), (Color{200, 100, 50}));
        }
    }

    void aHeightMapKeepsItsSixteenBits() {
        QImage heights(2, 1, QImage::Format_Grayscale16);
        const std::array<std::uint16_t, 2> levels{1200, 1264};
        std::memcpy(heights.bits(), levels.data(), sizeof(levels));
        VX_REQUIRE(image, decodeImage(encoded(heights, "PNG")));
        QCOMPARE(image.at(0, 0), image.at(1, 0));
        QCOMPARE(image.greyAt(1, 0), 1264 / 65535.0);
    }

    void extrudesASpriteUpright() {
        Image sprite(2, 3);
        sprite.at(1, 0) = {9, 8, 7};
        VX_REQUIRE(opened, scratch_.openBytes("s.png", *encodePng(sprite), {.arguments = {{"depth", 2}}}));
        QCOMPARE(test::cellColors(opened.project), (test::CellColors{{{1, 2, 0}, {9, 8, 7}}, {{1, 2, 1}, {9, 8, 7}}}));
    }

    void layersComeBackFromAnyOfTheirFiles() {
        const test::CellColors cells = test::lumpOfCells(5, {5, 18, 3});
        VX_REQUIRE(saved, scratch_.save(test::projectOfCells(cells), "tower.png", {.format = "layers"}));
        QCOMPARE(saved.files.size(), 18);
        VX_REQUIRE(opened, scratch_.open("tower_011.png", {.format = "layers"}));
        QCOMPARE(test::cellColors(opened.project), cells);
        QCOMPARE(opened.project.levels[0].name, "tower");

        Image strip(6, 2);
        strip.at(5, 0) = {1, 2, 3};
        VX_REQUIRE(squares, scratch_.openBytes("strip.png", *encodePng(strip), {.format = "layers"}));
        QVERIFY(test::cellColors(squares.project).contains({1, 2, 0}));
        VX_REFUSES(scratch_.open("strip.png", {.format = "layers", .arguments = {{"layers", 4}}}), "does not divide");
    }

    void palettesGoOutAndComeBack() {
        const Project project = test::projectOfCells(test::lumpOfCells(1, {4, 4, 4}));
        for (const auto& [name, out, in] : {std::tuple("p.gpl", "", ""),
                                            {"p.pal", "", ""},
                                            {"p.hex", "", ""},
                                            {"p.png", "palette", "palette"},
                                            {"p.png", "magica", "palette"}}) {
            QVERIFY(scratch_.save(project, name, {.format = out}));
            VX_REQUIRE(opened, scratch_.open(name, {.format = in}));
            QVERIFY(opened.project.palettes[0].colors == project.palettes[0].colors);
        }
    }

    void readsPalettesAsOthersWriteThem() {
        const std::vector<Color> two{{255, 0, 16}, {1, 2, 3}};
        QCOMPARE(paletteOf("a.GPL", "\xEF\xBB\xBFGIMP Palette\r\nName: x\r\nColumns: 0\r\n# note\r\n255   0  16\tHot "
                                    "pink\r\n\r\n1 2 3\r\n"),
                 two);
        QCOMPARE(paletteOf("a.pal", "JASC-PAL\r0100\r2\r255 0 16\r1 2 3"), two);
        QCOMPARE(paletteOf("a.hex", "#FF0010\n010203\n"), two);
        Image strip(16, 8, two[0]);
        for (int pixel = 0; pixel < 64; ++pixel) {
            strip.at(8 + pixel % 8, pixel / 8) = two[1];
        }
        QCOMPARE(paletteOf("a.png", *encodePng(strip), "palette"), two);
        VX_REFUSES(scratch_.openBytes("a.gpl", "GIMP Palette\n1 2 300\n"), "line 2");
        VX_REFUSES(scratch_.openBytes("a.pal", "RIFF....PAL "), "binary");
    }
};

VX_TEST(PictureImportTest)
#include "picture_import_test.moc"
