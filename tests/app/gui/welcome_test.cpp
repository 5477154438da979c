#include "app/gui/document/recent_files.h"
#include "tests/app/gui/editor_driver.h"
#include "tests/support/test_registry.h"
#include "views/session/theme.h"
#include "views/welcome/welcome_screen.h"

using namespace vx;
using test::EditorDriver;

class WelcomeTest : public QObject {
    Q_OBJECT

    static bool isWelcoming(const EditorDriver& editor) {
        const auto screens = editor.window.findChildren<WelcomeScreen*>();
        return std::ranges::any_of(screens, &QWidget::isVisible);
    }
    static void clickTile(EditorDriver& editor, const char* shelfName, int tile) {
        auto& shelf = editor.find<ProjectShelf>(shelfName);
        QTest::mouseClick(shelf.viewport(), Qt::LeftButton, {}, shelf.visualItemRect(shelf.item(tile)).center());
        editor.waitForJobs();
    }
    static void start(EditorDriver& editor) {
        editor.window.startOn({});
        editor.waitForJobs();
    }

private slots:
    void cleanup() { QSettings().clear(); }

    void itShowsOverTheStarterUntilItIsTurnedOff() {
        {
            EditorDriver editor;
            start(editor);
            QVERIFY(isWelcoming(editor));
            QVERIFY(editor.project().levels.findByName("village") != nullptr);
            QCOMPARE(editor.find<ProjectShelf>("recentProjects").count(), 0);
            for (int press = 0; press < 25; ++press) {
                editor.key(Qt::Key_Tab);
                QVERIFY(editor.find("welcomeScreen").isAncestorOf(QApplication::focusWidget()));
            }
            editor.click("welcomeAtStart");
            editor.key(Qt::Key_Escape);
            QVERIFY(!isWelcoming(editor));
            QVERIFY(!editor.session.document().modified());
        }
        EditorDriver editor;
        start(editor);
        QVERIFY(!isWelcoming(editor));
    }

    void enterStartsAnEmptyProject() {
        EditorDriver editor;
        start(editor);
        editor.key(Qt::Key_Return);
        QVERIFY(!isWelcoming(editor));
        QVERIFY(editor.project().definitions.empty());
    }

    void aModelStartsANewProjectOnlyOnceTheOldOneIsSettled() {
        EditorDriver editor;
        editor.clickOnLayer({1, 0, 1});
        editor.menu("file.importNew");
        QVERIFY(editor.window.findChild<QFileDialog*>() == nullptr);
        QTest::mouseClick(editor.find<QMessageBox>("saveChanges").button(QMessageBox::Discard), Qt::LeftButton);
        QCOMPARE(editor.find<QFileDialog>().windowTitle(), "Import");
        QCOMPARE(editor.cellCount(), 0);
    }

    void eachSampleOpensUntitledAtItsAsset() {
        EditorDriver editor;
        QStringList shown;
        for (int tile = 0; tile < 4; ++tile) {
            editor.menu("file.welcome");
            clickTile(editor, "samples", tile);
            QVERIFY(!isWelcoming(editor) && test::partOf<ProjectFile>(editor.window).path().isEmpty());
            shown << QString::fromStdString(editor.project().findAsset(editor.session.editedAsset())->name);
        }
        QCOMPARE(shown, QStringList({"village", "cove", "well", "stone stairs"}));
        QCOMPARE(RecentFiles::paths(), QStringList());
    }

    void savedFilesAreListedWithPicturesUntilTheyAreGone() {
        EditorDriver editor;
        for (const char* name : {"first.vxp", "second.vxp", "third.vxp"}) {
            editor.clickOnLayer({RecentFiles::paths().size(), 0, 1});
            editor.menu("file.saveAs");
            editor.answerFileDialog(editor.path(name));
        }
        QVERIFY(QFile::remove(editor.path("second.vxp")));
        QTRY_VERIFY_WITH_TIMEOUT(!RecentFiles::pictureOf(editor.path("first.vxp")).isNull(), 60000);
        editor.key(Qt::Key_O, Qt::ControlModifier | Qt::ShiftModifier);
        const auto& shelf = editor.find<ProjectShelf>("recentProjects");
        QCOMPARE(shelf.count(), 2);
        QCOMPARE(shelf.item(1)->text(), "first.vxp");
        QVERIFY(!shelf.item(1)->data(Qt::UserRole).value<QImage>().isNull());
        clickTile(editor, "recentProjects", 1);
        QCOMPARE(editor.cellCount(), 4096);
        QCOMPARE(RecentFiles::paths().front(), editor.path("first.vxp"));
    }

    void theThemeChangesAtOnce() {
        EditorDriver editor;
        const auto lightness = [&] { return editor.window.menuBar()->grab().toImage().pixelColor(900, 5).lightness(); };
        QVERIFY(lightness() < 60);
        editor.menu("file.welcome");
        editor.choose("look", 1);
        QVERIFY(lightness() > 200);
        QCOMPARE(QSettings().value("window/theme"), "light");
        editor.menu("theme.dark");
        QCOMPARE(editor.find<QComboBox>("look").currentIndex(), 0);
    }

    void theLayoutIsRememberedAndCanBeReset() {
        const auto dock = [](const MainWindow& window, const char* id) { return window.findChild<QDockWidget*>(id); };
        {
            EditorDriver editor;
            editor.window.showAsLastTime();
            editor.window.addDockWidget(Qt::LeftDockWidgetArea, dock(editor.window, "history"));
            dock(editor.window, "palette")->close();
            editor.menu("layer.large");
            editor.window.resize(1400, 900);
            QTRY_COMPARE(editor.window.windowHandle()->height(), 900);
            editor.menu("file.quit");
        }
        EditorWindow window;
        window.showAsLastTime();
        QCOMPARE(window.size(), QSize(1400, 900));
        QCOMPARE(window.dockWidgetArea(dock(window, "history")), Qt::LeftDockWidgetArea);
        QVERIFY(dock(window, "palette")->isHidden() && !dock(window, "layer")->isHidden());
        window.actions().find("window.reset")->trigger();
        QCOMPARE(window.dockWidgetArea(dock(window, "history")), Qt::RightDockWidgetArea);
        QVERIFY(!dock(window, "palette")->isHidden());
    }

    void errorsShareOneBoxAndProblemsAreOneClickAway() {
        EditorDriver editor;
        editor.session.showError("First.", "a");
        editor.session.showError("Second.", "b");
        QCOMPARE(editor.window.findChildren<QMessageBox*>().size(), 1);
        QVERIFY(editor.find<QMessageBox>("errorBox").detailedText().contains("Second."));
        editor.key(Qt::Key_Escape);
        editor.session.setProblems("test", {{"Something is amiss"}});
        editor.click("problemCounter");
        QTRY_VERIFY_WITH_TIMEOUT(!editor.find<QListWidget>("problemList").viewport()->visibleRegion().isEmpty(), 60000);
    }

    void theManualOpensAndItsLinksLead() {
        EditorDriver editor;
        editor.key(Qt::Key_F1);
        auto& page = editor.find<QTextBrowser>("manualPage");
        QTRY_VERIFY_WITH_TIMEOUT(page.verticalScrollBar()->value() > 0, 60000); // At the table of pages.
        emit page.anchorClicked(QUrl("docs/shapes.md"));
        emit page.anchorClicked(QUrl("palettes.md"));
        QVERIFY(page.toPlainText().startsWith("Palettes"));
        editor.click("manualBack");
        QVERIFY(page.source().path().endsWith("docs/shapes.md"));
    }
};

VX_TEST(WelcomeTest)
#include "welcome_test.moc"
