#include "core/edit/palette_edits.h"
#include "tests/app/gui/panel_driver.h"
#include "tests/core/edit/asset_sample.h"
#include "tests/support/test_registry.h"
#include "views/widgets/banner.h"
#include "views/widgets/color_picker.h"

#include <QInputDialog>
#include <QSpinBox>
#include <QTabBar>

using namespace vx;

class PalettePanelTest : public QObject {
    Q_OBJECT

    const test::AssetSample sample_;
    std::unique_ptr<test::PanelDriver> user_;

    const std::vector<PaletteColor>& colors() const { return user_->project().palettes[0].colors; }

private slots:
    void init() {
        user_ = std::make_unique<test::PanelDriver>();
        user_->session.open(sample_.project, "Open");
    }
    void cleanup() { user_.reset(); }

    void aDragInThePickerIsLiveAndOneStep() {
        user_->clickSwatch(2);
        auto* field = &user_->find<HsvField>();
        QTest::mousePress(field, Qt::LeftButton, {}, field->squareArea().center());
        const Color halfway = colors()[1].color;
        QVERIFY(halfway != sample_.project.palettes[0].colors[1].color);
        QTest::mouseMove(field, field->squareArea().bottomLeft());
        QTest::mouseRelease(field, Qt::LeftButton, {}, field->squareArea().bottomLeft());
        QVERIFY(colors()[1].color == Color(0, 0, 0));
        QCOMPARE(user_->session.document().steps().size(), 2);

        user_->enter("hexField", "F80");
        user_->enter("hexField", "no colour");
        QCOMPARE(user_->find<QLineEdit>("hexField").text(), "#ff8800");
        QCOMPARE(user_->session.document().steps().size(), 3);
    }

    void routeAndSurfaceGoToEverySelectedColour() {
        user_->clickSwatch(4);
        user_->clickSwatch(6, Qt::ShiftModifier);
        user_->chooseNamed("colorRoute", "Secondary");
        auto* tabs = user_->find("colorEditor").findChild<QTabBar*>();
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(1).center());
        user_->enter("colorOpacity", "0.35");
        user_->chooseNamed("colorMaterial", "stone");
        for (int index = 2; index < 7; ++index) {
            const PaletteColor& color = colors()[index];
            QCOMPARE(color.route == Route::Secondary && color.finish.opacity == 0.35 &&
                         color.material == sample_.material,
                     index >= 3 && index <= 5);
        }
    }

    void rearrangingKeepsEveryLookAndTheColourInHand() {
        const PaletteColor inHand = sample_.project.palettes[0].colors[1];
        auto* swatches = &user_->find<SwatchGrid>();
        QTest::mousePress(swatches, Qt::LeftButton, {}, swatches->areaOf(2).center());
        QTest::mouseMove(swatches, swatches->areaOf(7).center());
        QTest::mouseRelease(swatches, Qt::LeftButton, {}, swatches->areaOf(7).center());
        QCOMPARE(user_->session.color(), 7);
        user_->clickSwatch(3, Qt::ControlModifier);
        user_->menu("palette.gradient");
        auto* count = user_->find<QInputDialog>().findChild<QSpinBox*>();
        QTest::keyClicks(count, "4");
        QTest::keyClick(count, Qt::Key_Return);
        QCOMPARE(colors().size(), 16);
        for (const char* id :
             {"palette.sortByHue", "palette.sortByUse", "palette.dropUnused", "palette.mergeDuplicates"}) {
            user_->menu(id);
            QVERIFY(colors()[user_->session.color() - 1] == inHand);
        }
        QVERIFY(colors().size() <= 9);
        test::AssetSample after = sample_;
        after.project = user_->project();
        QVERIFY(after.looks() == sample_.looks());
    }

    void addsReplacesAndRemoves() {
        const auto before = colorUse(user_->project(), sample_.palette);
        user_->clickSwatch(5);
        user_->click("palette.add.button");
        QCOMPARE(user_->session.color(), 13);
        user_->clickSwatch(1);
        user_->menu("palette.replace");
        user_->clickSwatch(13);
        QCOMPARE(colorUse(user_->project(), sample_.palette)[13], before[1]);
        user_->clickSwatch(1);
        QTest::keyClick(&user_->find<SwatchGrid>(), Qt::Key_Delete);
        QCOMPARE(colorUse(user_->project(), sample_.palette)[12], before[1]);
    }

    void aBannerOffersToTurnTintingOn() {
        user_->session.edit("Off", [](Project& project) { project.settings.tinting = false; });
        auto* notice = &user_->find<Banner>("paletteNotice");
        QVERIFY(notice->message().startsWith("Tinting is off"));
        QTest::mouseClick(notice->findChild<QWidget*>("bannerButton"), Qt::LeftButton);
        QVERIFY(user_->project().settings.tinting);
        QTRY_VERIFY(!notice->isVisible());
    }
};

VX_TEST(PalettePanelTest)
#include "palette_panel_test.moc"
