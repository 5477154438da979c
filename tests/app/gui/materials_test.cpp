#include "core/material/weight_draft.h"
#include "tests/app/gui/editor_driver.h"
#include "tests/support/layered_sample.h"
#include "tests/support/test_registry.h"
#include "views/viewport/frames/frame.h"

#include <QDoubleSpinBox>
#include <QTreeWidget>

using namespace vx;

class MaterialsTest : public QObject {
    Q_OBJECT

    static test::LayeredSample greenField() { return {{Image(1, 1, {0, 200, 0})}, {{12, 0, 0}, {20, 1, 6}}}; }

private slots:
    void aLayerIsAddedPaintedAndPlacedByARule() {
        test::LayeredSample sample = greenField();
        test::addProfile(sample.project, {{MapKind::Color, Image(1, 1, {200, 0, 0})}});
        test::EditorDriver editor;
        editor.open(sample.project, sample.level);
        const auto share = [&](int x) {
            return WeightDraft(editor.project().levels[0].weights, sample.material).at({2 * x, 6})[1];
        };
        editor.session.setSelectedAsset(sample.material);
        editor.window.showPanel("inspector");
        editor.click("addLayer");
        editor.click("paintLayer");
        editor.enter("weightStrength", "1");
        const auto pixel = [&](double x) { return editor.viewport.pixelOf({x, 1, 3}).value(); };
        editor.drag(editor.viewport, pixel(15), pixel(17));
        QVERIFY(share(15) == 1 && share(16) == 1 && share(12) == 0);
        editor.waitForPicture();
        const QColor painted = editor.viewport.picture().pixelColor(pixel(15.5).toPoint() + QPoint(0, 4));
        QVERIFY(painted.red() > 2 * painted.green());
        editor.menu("edit.undo");
        QVERIFY(editor.project().levels[0].weights->empty());

        editor.click("layerRuled");
        editor.enter("rule.lowest", "0.5");
        editor.click("applyLayerRules");
        editor.waitForJobs();
        QVERIFY(share(12) == 1 && share(20) == 1);
    }

    void mapsArePackedAndTheirMemoryIsListed() {
        test::LayeredSample sample = greenField();
        const AssetId iron = test::addProfile(sample.project, {{MapKind::Color, Image(4096, 1, Color{})},
                                                               {MapKind::Metallic, Image(2, 2, {90, 90, 90})}});
        test::EditorDriver editor;
        editor.open(sample.project, sample.level);
        editor.session.setSelectedAsset(iron);
        editor.window.showPanel("inspector");
        editor.click("packMaps");
        editor.choose("packPreset", 1);
        editor.click("savePackedMap");
        editor.answerFileDialog(editor.path("iron.png"));
        QCOMPARE(QImage(editor.path("iron.png")).pixelColor(0, 0), QColor(255, 255, 90));

        editor.window.showPanel("textures");
        editor.enter("textureBudget", "8");
        editor.waitForPicture();
        QVERIFY(editor.viewport.frame().statistics.textureBytes <= 8 << 20);
        const QTreeWidgetItem& largest = *editor.find<QTreeWidget>("textureList").topLevelItem(0);
        QCOMPARE(largest.childCount(), 2);
        QVERIFY(largest.child(0)->text(0).contains("Over 2K") && largest.child(1)->text(0).contains("differ in size"));
    }

    void theViewMenuCountsTrianglesAndSavesAScreenshot() {
        const test::LayeredSample sample = greenField();
        test::EditorDriver editor;
        editor.open(sample.project, sample.level);
        editor.menu("view.triangles");
        editor.waitForPicture();
        QCOMPARE(editor.viewport.frame().caption, "12 exported triangles");
        editor.menu("view.unlit");
        editor.menu("view.screenshot");
        editor.find<QDoubleSpinBox>("screenshotHeight").setValue(24);
        editor.find<QDoubleSpinBox>("screenshotWidth").setValue(4100);
        editor.click("saveScreenshot");
        editor.answerFileDialog(editor.path("shot.png"));
        test::EditorDriver::waitFor("the screenshot", [&] { return QFile::exists(editor.path("shot.png")); });
        const QImage shot(editor.path("shot.png"));
        QCOMPARE(shot.width(), 4100);
        for (const int x : {2047, 2048}) { // Either side of a seam between tiles.
            QCOMPARE(shot.pixelColor(x, shot.height() / 2), QColor(0, 200, 0));
        }
    }
};

VX_TEST(MaterialsTest)
#include "materials_test.moc"
