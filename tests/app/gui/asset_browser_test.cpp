#include "tests/app/gui/panel_driver.h"
#include "tests/core/edit/asset_sample.h"
#include "tests/support/test_registry.h"
#include "views/assets/thumbnail_cache.h"
#include "views/widgets/asset_mime.h"
#include "views/widgets/banner.h"

#include <QAbstractButton>
#include <QListWidget>
#include <QMessageBox>

using namespace vx;

class AssetBrowserTest : public QObject {
    Q_OBJECT

    const test::AssetSample sample_;
    std::unique_ptr<test::PanelDriver> user_;

private slots:
    void init() {
        user_ = std::make_unique<test::PanelDriver>();
        user_->session.open(sample_.project, "Open");
    }
    void cleanup() { user_.reset(); }

    void searchesAndSelects() {
        auto* list = &user_->find<QListView>("assetList");
        user_->enter("assetSearch", "ING");
        QCOMPARE(list->model()->rowCount(), 3); // A heading, "sharing" and "owning".
        user_->clickAsset(sample_.owning);
        QVERIFY(user_->session.definition() == sample_.owning);
        QVERIFY(user_->session.editedAsset() == sample_.level);
        user_->clickAsset(sample_.owning, true);
        QVERIFY(user_->session.editedAsset() == sample_.owning);

        user_->menu("assets.new.shape"); // The search would hide it, so it gives way.
        QCOMPARE(list->currentIndex().data().toString(), "shape");
        QVERIFY(user_->session.editedKind() == AssetKind::Shape);
    }

    void duplicatesAndRenamesAndRefusesATakenName() {
        auto* list = &user_->find<QListView>("assetList");
        const auto rename = [&](const char* name) {
            QTest::keyClick(list, Qt::Key_F2);
            QTest::keyClicks(QApplication::focusWidget(), name);
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
            QCoreApplication::processEvents();
        };
        user_->clickAsset(sample_.object);
        QTest::keyClick(list, Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(user_->project().objects[1].name, "rock 2");
        rename("rock");
        QCOMPARE(list->parent()->findChild<Banner*>()->message(), "Another object is already named “rock”.");
        rename("<b>pebble");
        QCOMPARE(user_->project().objects[1].name, "<b>pebble");
        QVERIFY(user_->session.editedAsset() == sample_.level);
    }

    void deletingListsTheUsersFirst() {
        user_->clickAsset(sample_.shape);
        QTest::keyClick(&user_->find("assetList"), Qt::Key_Delete);
        auto* question = &user_->find<QMessageBox>();
        QVERIFY(question->text().contains("• sharing (definition)\n• meadow (level)"));
        QTest::keyClick(question, Qt::Key_Escape);
        QCOMPARE(user_->project().shapes.size(), 1);
        user_->menu("assets.selected.delete");
        user_->click("confirmDelete");
        QVERIFY(user_->project().shapes.empty());
    }

    void thumbnailsFollowWhatTheyShow() {
        // Its image is looked for in the background, which redraws everything.
        QTRY_VERIFY_WITH_TIMEOUT(user_->project().images.find("/art/dirt.png") != nullptr, 30000);

        auto& thumbnails = test::partOf<ThumbnailCache>(user_->window);
        QTRY_VERIFY_WITH_TIMEOUT(!thumbnails.thumbnail(sample_.sharing).isNull() &&
                                     !thumbnails.thumbnail(sample_.otherPalette).isNull(),
                                 30000);
        const QImage before = thumbnails.thumbnail(sample_.sharing).toImage();
        const qint64 untouched = thumbnails.thumbnail(sample_.otherPalette).cacheKey();
        user_->clickSwatch(3);
        user_->enter("hexField", "#12ffff");
        thumbnails.thumbnail(sample_.otherPalette);
        QTRY_VERIFY_WITH_TIMEOUT(thumbnails.thumbnail(sample_.sharing).toImage() != before, 30000);
        QCOMPARE(thumbnails.thumbnail(sample_.otherPalette).cacheKey(), untouched);
    }

    void editsADefinitionInTheInspector() {
        const auto owning = [&] { return *user_->project().definitions.find(sample_.owning); };
        user_->clickAsset(sample_.owning);
        user_->chooseNamed("renderMode", "Billboard");
        QVERIFY(owning().render == RenderMode::Billboard && !owning().solid);
        user_->click("definitionSolid");
        user_->chooseNamed("definitionShape", "lump");
        user_->chooseNamed("definitionMaterial", "stone");
        for (const AssetId dragged : {sample_.profile, sample_.object}) { // An object is no profile, and is refused.
            user_->drop(user_->find("secondaryProfile"), {5, 5}, *std::unique_ptr<QMimeData>(mimeDataFor(dragged)));
        }
        user_->click("addProperty");
        user_->enter("propertyName", "drops");
        user_->enter("propertyValue", "3");
        QVERIFY(owning().solid && !owning().shape && owning().sharedShape == sample_.shape);
        QVERIFY(owning().material == sample_.material && owning().secondaryProfile == sample_.profile);
        QVERIFY(owning().properties == Fields({{"drops", "3"}}));

        user_->click("definitionMaterialLink");
        user_->enter("density", "2600");
        user_->enter("friction", "0.25");
        QCOMPARE(user_->project().materials[0].density, 2600);
        QCOMPARE(user_->project().materials[0].friction, 0.25);
        user_->key(Qt::Key_Z, Qt::ControlModifier); // With the focus still in the field.
        QCOMPARE(user_->project().materials[0].friction, 0);
    }

    void pressingToDragLeavesTheInspectorAlone() {
        auto& list = user_->find<QListView>("assetList");
        const QPoint rock =
            list.visualRect(static_cast<AssetListModel*>(list.model())->indexOf(sample_.object)).center();
        user_->press(*list.viewport(), rock);
        QVERIFY(user_->session.selectedAsset() == sample_.level);
        user_->release(*list.viewport(), rock);
        QVERIFY(user_->session.selectedAsset() == sample_.object);
    }

    void aHalfTypedNameStaysWithItsAsset() {
        user_->clickAsset(sample_.owning);
        user_->click("assetName");
        QTest::keyClick(&user_->find("assetName"), Qt::Key_End);
        QTest::keyClicks(&user_->find("assetName"), " block");
        user_->session.setSelectedAsset(sample_.sharing);
        QCOMPARE(user_->project().definitions[0].name, "sharing");
        QCOMPARE(user_->project().definitions[1].name, "owning block");
    }

    void theHistoryGoesBackAndForth() {
        user_->menu("assets.new.level");
        user_->menu("assets.selected.duplicate");
        user_->menu("panel.history");
        auto* history = &user_->find<QListWidget>("historyList");
        QCOMPARE(history->item(2)->text(), "Duplicate level");
        for (const int step : {0, 2, 1}) {
            QTest::mouseClick(history->viewport(), Qt::LeftButton, {},
                              history->visualItemRect(history->item(step)).center());
            QCOMPARE(user_->project().levels.size(), 1 + step);
        }
    }

    void savesAThumbnailAtAnySize() {
        user_->clickAsset(sample_.object);
        user_->menu("assets.selected.saveThumbnail");
        for (const auto& [name, text] : {std::pair{"thumbnailWidth", "90"}, {"thumbnailHeight", "40"}}) {
            QTest::mouseClick(user_->find(name).findChild<QLineEdit*>(), Qt::LeftButton);
            QTest::keyClicks(&user_->find(name), text);
            QTest::keyClick(&user_->find(name), Qt::Key_Tab);
        }
        user_->answerFileDialog(user_->path("rock"));
        QCOMPARE(QImage(user_->path("rock.png")).size(), QSize(90, 40));
    }
};

VX_TEST(AssetBrowserTest)
#include "asset_browser_test.moc"
