#include "core/edit/palette_edits.h"
#include "tests/core/edit/asset_sample.h"
#include "tests/support/test_registry.h"

using namespace vx;

class PaletteEditsTest : public QObject {
    Q_OBJECT

    static const std::vector<PaletteColor>& colors(const test::AssetSample& s) {
        return s.project.palettes.find(s.palette)->colors;
    }
    static void setColors(test::AssetSample& s, const std::vector<Color>& first) {
        s.project.palettes.update(s.palette, [&](Palette& palette) {
            std::ranges::fill(palette.colors, PaletteColor{{255, 255, 255}});
            std::ranges::transform(first, palette.colors.begin(), [](Color color) { return PaletteColor{color}; });
        });
    }

private slots:
    void rearrangingNeverChangesALook() {
        QVERIFY(test::holdsForSeeds(25, [](test::Random& random) {
            test::AssetSample s(random);
            const auto before = s.looks();
            for (int edit = 0; edit < 12; ++edit) {
                const std::vector<PaletteColor> old = colors(s);
                const auto any = [&] { return random.between(1, static_cast<int>(old.size())); };
                ColorRenumbering moved;
                switch (random.between(0, 5)) {
                case 0: addColor(s.project, s.palette, old[any() - 1]); break;
                case 1: moved = moveColor(s.project, s.palette, any(), any()); break;
                case 2: moved = sortColors(s.project, s.palette, static_cast<ColorOrder>(random.between(0, 2))); break;
                case 3: moved = insertGradient(s.project, s.palette, any(), any(), random.between(1, 5)); break;
                case 4: moved = mergeDuplicateColors(s.project, s.palette); break;
                default: moved = dropUnusedColors(s.project, s.palette);
                }
                VX_CLAIM(s.looks() == before);
                for (std::size_t value = 1; value < moved.size(); ++value) {
                    if (moved[value] != ownMaterial) { // VX_CLAIM evaluates both sides of an ||.
                        VX_CLAIM(colors(s)[moved[value] - 1] == old[value - 1]);
                    }
                }
            }
        }));
    }

    void mergingAndDroppingShortenThePalette() {
        test::AssetSample s;
        setColors(s, {{1, 1, 1}, {2, 2, 2}, {1, 1, 1}});
        dropUnusedColors(s.project, s.palette);
        QCOMPARE(colors(s).size(), 9);
        QVERIFY(mergeDuplicateColors(s.project, s.palette) == ColorRenumbering({0, 1, 2, 1, 3, 3, 3, 3, 3, 3}));
        QCOMPARE(colors(s).size(), 3);
    }

    void sortsGreysFirstThenByHue() {
        test::AssetSample s;
        setColors(s, {{0, 0, 200}, {0, 200, 0}, {90, 0, 0}, {200, 0, 0}, {9, 9, 9}});
        const ColorRenumbering moved = sortColors(s.project, s.palette, ColorOrder::Hue);
        QVERIFY(std::vector(moved.begin() + 1, moved.begin() + 6) == std::vector({12, 11, 10, 9, 8}));
    }

    void aGradientStepsEvenly() {
        test::AssetSample s;
        setColors(s, {{0, 0, 200}, {200, 100, 0}});
        insertGradient(s.project, s.palette, 2, 1, 3);
        QVERIFY(colors(s)[1].color == Color(50, 25, 150));
        QVERIFY(colors(s)[3].color == Color(150, 75, 50));
        QVERIFY(colors(s)[4].color == Color(200, 100, 0));
    }

    void cellsOfARemovedColourTakeTheNearest() {
        test::AssetSample s;
        setColors(s, {{200, 0, 0}, {0, 0, 200}, {180, 0, 0}});
        const auto before = colorUse(s.project, s.palette);
        removeColors(s.project, s.palette, std::vector{1});
        QCOMPARE(colorUse(s.project, s.palette)[2], before[1] + before[3]);
        removeColors(s.project, s.palette, std::vector{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11});
        QVERIFY(colors(s).empty());
        QVERIFY(!s.project.shapes.find(s.shape)->shape->painted());
    }

    void replacingRepaintsOnlyThatPalette() {
        test::AssetSample s;
        const auto before = colorUse(s.project, s.palette);
        const auto other = colorUse(s.project, s.otherPalette);
        replaceColor(s.project, s.palette, 2, 11);
        QCOMPARE(colorUse(s.project, s.palette)[2], 0);
        QCOMPARE(colorUse(s.project, s.palette)[11], before[2]);
        QVERIFY(colorUse(s.project, s.otherPalette) == other);
    }
};

VX_TEST(PaletteEditsTest)
#include "palette_edits_test.moc"
