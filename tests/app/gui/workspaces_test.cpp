#include "tests/app/gui/editor_driver.h"
#include "tests/support/test_registry.h"

#include <QDockWidget>
#include <QSettings>
#include <QToolButton>

using namespace vx;
using test::EditorDriver;

class WorkspacesTest : public QObject {
    Q_OBJECT

    static bool shows(const EditorDriver& editor, const QString& name) {
        QCoreApplication::processEvents();
        return std::ranges::any_of(editor.window.findChildren<QWidget*>(name), &QWidget::isVisible);
    }

private slots:
    void cleanup() { QSettings().clear(); }

    void newModelIsACanvasOfCellsWithNoLevelTools() {
        EditorDriver editor;
        QVERIFY(shows(editor, "tool.scatter") && shows(editor, "outliner") && !shows(editor, "brush.pivot"));
        editor.menu("file.welcome");
        editor.click("welcome.file.newModel");
        QVERIFY(editor.project().levels.empty() && editor.session.editedKind() == AssetKind::Object);
        QVERIFY(editor.find<QToolButton>("workspace.model").isChecked());
        QVERIFY(!shows(editor, "tool.scatter") && !shows(editor, "scatter") && shows(editor, "brush.pivot"));
        editor.clickOnLayer({1, 0, 1});
        QCOMPARE(editor.cellCount(), 1);
    }

    void aTabMakesWhatIsMissingAndThenReturnsToIt() {
        EditorDriver editor;
        const AssetId level = editor.session.editedAsset();
        editor.click("workspace.model");
        const AssetId model = editor.session.editedAsset();
        QVERIFY(editor.project().objects.find(model) != nullptr);
        editor.click("workspace.level");
        QVERIFY(editor.session.editedAsset() == level && shows(editor, "tool.scatter"));
        editor.click("workspace.model");
        QVERIFY(editor.session.editedAsset() == model && editor.project().objects.size() == 1);
        editor.menu("edit.undo");
        QVERIFY(editor.project().objects.empty() && editor.find<QToolButton>("workspace.level").isChecked());
    }

    void panelsComeBackAsTheyWereEvenAfterARestart() {
        {
            EditorDriver editor;
            editor.window.findChild<QDockWidget*>("scatter")->close();
            editor.menu("panel.outliner");
            editor.click("workspace.model");
            editor.click("workspace.level");
            QVERIFY(!editor.find("outliner").visibleRegion().isEmpty() && !shows(editor, "scatter"));
            editor.click("workspace.model");
            editor.window.panels().store();
            QVERIFY(!shows(editor, "timeline"));
        }
        EditorDriver editor;
        editor.window.panels().restore();
        QVERIFY(shows(editor, "outliner") && shows(editor, "placement") && !shows(editor, "scatter"));
    }
};

VX_TEST(WorkspacesTest)
#include "workspaces_test.moc"
