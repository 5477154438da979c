#include "tests/app/gui/editor_driver.h"
#include "tests/app/gui/shortcut_page.h"
#include "tests/support/test_paths.h"
#include "tests/support/test_registry.h"
#include "views/commands/key_presets.h"
#include "views/tools/tool_controller.h"
#include "views/widgets/banner.h"

#include <QLabel>
#include <QProcess>
#include <QRandomGenerator>
#include <QSettings>
#include <QTextBrowser>
#include <QTreeWidget>

using namespace vx;
using test::EditorDriver;

class KeysTest : public QObject {
    Q_OBJECT

    static void type(EditorDriver& editor, const char* field, const QString& text) {
        auto& line = editor.find<QLineEdit>(field);
        line.selectAll();
        QTest::keyClicks(&line, text);
    }
    static void search(EditorDriver& editor, const QString& words) {
        editor.key(Qt::Key_K, Qt::ControlModifier);
        type(editor, "commandQuery", words);
        QTest::keyClick(&editor.find("commandQuery"), Qt::Key_Return);
        editor.waitForJobs();
    }
    static void dragWith(EditorDriver& editor, Qt::MouseButton button, Qt::KeyboardModifiers modifiers = {}) {
        const QPoint from = editor.viewport.mapTo(&editor.window, editor.viewport.rect().center());
        QTest::mousePress(editor.window.windowHandle(), button, modifiers, from);
        QTest::mouseMove(editor.window.windowHandle(), from + QPoint(40, 30));
        QTest::mouseRelease(editor.window.windowHandle(), button, modifiers, from + QPoint(40, 30));
    }
    static void scroll(QWidget& view, Qt::ScrollPhase phase, Qt::KeyboardModifiers modifiers = {}) {
        const QPointF at = view.rect().center();
        QWheelEvent event(at, view.mapToGlobal(at), {20, 30}, {80, 120}, {}, modifiers, phase, false);
        QCoreApplication::sendEvent(&view, &event);
    }
    static void pinch(QWidget& view) {
        const QPointF at = view.rect().center();
        QNativeGestureEvent event(Qt::ZoomNativeGesture, QPointingDevice::primaryPointingDevice(), 2, at, at,
                                  view.mapToGlobal(at), 0.2, {});
        QCoreApplication::sendEvent(&view, &event);
    }
    static QString moveBy(EditorDriver& editor, const std::function<void()>& input) {
        const Camera before = editor.viewport.camera();
        input();
        const Camera& now = editor.viewport.camera();
        if (now.yaw != before.yaw) {
            return "orbit";
        }
        if (now.distance != before.distance) {
            return now.distance < before.distance ? "zoom in" : "zoom out";
        }
        return now.target != before.target ? "pan" : "none";
    }

private slots:
    void cleanup() { QSettings().clear(); }

    void presetsNameRealActionsAndNeverClash() {
        EditorWindow window;
        for (const Hands hands : {Hands::Blender, Hands::Goxel, Hands::MagicaVoxel}) {
            window.keymap().setHands(hands);
            QCOMPARE(window.actions().clashes().join(", "), "");
            for (const auto& [id, keys] : presetKeys(hands)) {
                QVERIFY2(window.actions().find(id) != nullptr, qPrintable(id));
                QCOMPARE(QKeySequence::listToString(window.actions().find(id)->shortcuts()), keys);
            }
        }
    }

    void theManualListsTheRealKeys() {
        EditorWindow window;
        QFile page(test::sourceFolder() / "docs/shortcuts.md");
        QVERIFY(page.open(QIODevice::ReadOnly));
        QVERIFY2(page.readAll() == test::shortcutPage(window.keymap()), "Run ./run screenshots");
    }

    void aPresetChangesKeysTooltipsAndButtons() {
        EditorDriver editor;
        QCOMPARE(moveBy(editor, [&] { dragWith(editor, Qt::RightButton); }), "orbit");
        QCOMPARE(moveBy(editor, [&] { dragWith(editor, Qt::MiddleButton); }), "pan");
        editor.menu("keys.change");
        editor.choose("hands", 1);
        editor.key(Qt::Key_Escape);
        editor.key(Qt::Key_E);
        QCOMPARE(editor.tools.settings().mode, Mode::Erase);
        QVERIFY(editor.find("mode.erase").toolTip().startsWith("Erase (E)"));
        QVERIFY(editor.find<QLabel>("pointerHint").text().contains("Middle drag: orbit"));
        QCOMPARE(moveBy(editor, [&] { dragWith(editor, Qt::RightButton); }), "none");
        QCOMPARE(moveBy(editor, [&] { dragWith(editor, Qt::MiddleButton); }), "orbit");
        QCOMPARE(moveBy(editor, [&] { dragWith(editor, Qt::MiddleButton, Qt::ShiftModifier); }), "pan");
        QCOMPARE(moveBy(editor, [&] { dragWith(editor, Qt::MiddleButton, Qt::ControlModifier); }), "zoom out");
        editor.window.keymap().setHands(Hands::Goxel);
        QCOMPARE(moveBy(editor, [&] { dragWith(editor, Qt::RightButton); }), "pan");
    }

    void aKeyIsTakenOnlyAfterAskingAndLastsUntilItIsReset() {
        {
            EditorDriver editor;
            editor.menu("keys.change");
            type(editor, "keySearch", "larger brush");
            editor.click("changeKey");
            editor.key(Qt::Key_B);
            QVERIFY(editor.find<Banner>("keyClash").message().contains("Box"));
            QCOMPARE(editor.window.actions().keyText("brush.box"), "B");
            editor.click("bannerButton");
            editor.click("addKey");
            editor.key(Qt::Key_F9, Qt::ShiftModifier);
            editor.click("changeKey");
            editor.key(Qt::Key_Escape);
            QCOMPARE(editor.window.actions().keyTexts("tool.larger"), QStringList({"B", "Shift+F9"}));
        }
        EditorDriver editor;
        editor.key(Qt::Key_B);
        editor.key(Qt::Key_F9, Qt::ShiftModifier);
        QCOMPARE(editor.tools.settings().options.whole(tipSize), 3);
        QCOMPARE(editor.tools.settings().brush, &brushNamed("voxel"));
        QVERIFY(editor.find("brushSize").toolTip().endsWith("([, B)"));
        editor.menu("keys.sheet");
        QVERIFY(editor.find<QTextBrowser>("shortcutPage").toPlainText().contains("Larger Brush\nB\n"));
        editor.click("changeKeys");
        editor.click("resetAllKeys");
        QCOMPARE(editor.window.actions().keyText("brush.box"), "B");
        QCOMPARE(editor.window.actions().keyText("tool.larger"), "]");
    }

    void anySequenceOfBindingsLeavesNoClashAndKeepsEscape() {
        EditorWindow window;
        const auto records = window.actions().records();
        const QList<QKeySequence> keys = QKeySequence::listFromString("Del; Ctrl+D; B; F9; Ctrl+,; Num+1; ;; +");
        QRandomGenerator random(7);
        for (int step = 0; step < 40; ++step) {
            const ActionRecord& record = *records[random.bounded(static_cast<int>(records.size()))];
            const QKeySequence& key = keys[random.bounded(keys.size())];
            window.keymap().bind(record, {key});
            QVERIFY2(window.actions().find(record.id)->shortcuts().contains(key), qPrintable(key.toString()));
            QCOMPARE(window.actions().clashes(), QStringList());
        }
        window.keymap().bind(*window.actions().record("edit.cancel"), {});
        QCOMPARE(window.actions().keyText("edit.cancel"), "Esc");
    }

    void theSearchRunsCommandsAndOpensAssets() {
        EditorDriver editor;
        search(editor, "ellip");
        QCOMPARE(editor.tools.settings().brush, &brushNamed("ellipsoid"));
        search(editor, "obj new");
        QCOMPARE(editor.session.editedKind(), AssetKind::Object);
        editor.enter("assetName", "zeppelin");
        editor.session.setEditedAsset(editor.session.level());
        search(editor, "zepp");
        QCOMPARE(editor.session.editedKind(), AssetKind::Object);
        search(editor, "add color");
        const std::size_t steps = editor.session.document().steps().size();
        search(editor, "ungroup"); // Not available, so it stays open.
        QVERIFY(editor.find("commandSearch").isVisible());
        QCOMPARE(editor.session.document().steps().size(), steps);
        type(editor, "commandQuery", " ");
        QCOMPARE(editor.find<QTreeWidget>("commandMatches").topLevelItem(0)->text(0), "Palette: Add Colour");
        QTest::keyClick(&editor.find("commandQuery"), Qt::Key_Escape);
    }

    void aTrackpadOrbitsPansAndPinchesWhereAWheelZooms() {
        EditorDriver editor;
        Viewport& view = editor.viewport;
        QCOMPARE(moveBy(editor, [&] { scroll(view, Qt::NoScrollPhase); }), "zoom in");
        QCOMPARE(moveBy(editor, [&] { scroll(view, Qt::ScrollUpdate); }), "orbit");
        QCOMPARE(moveBy(editor, [&] { scroll(view, Qt::ScrollUpdate, Qt::ShiftModifier); }), "pan");
        QCOMPARE(moveBy(editor, [&] { scroll(view, Qt::ScrollUpdate, Qt::ControlModifier); }), "zoom in");
        QCOMPARE(moveBy(editor, [&] { pinch(view); }), "zoom in");
        const QPointF origin = editor.layerView.pixelOf({0, 0, 0});
        const double scale = editor.layerView.projection().pixelsPerBlock;
        scroll(editor.layerView, Qt::ScrollUpdate);
        QVERIFY(QLineF(editor.layerView.pixelOf({0, 0, 0}), origin + QPointF(20, 30)).length() < 0.01);
        pinch(editor.layerView);
        QVERIFY(editor.layerView.projection().pixelsPerBlock > scale);

        editor.window.keymap().setScrolling(Scrolling::Trackpad);
        QCOMPARE(moveBy(editor, [&] { scroll(view, Qt::NoScrollPhase); }), "orbit");
        editor.window.keymap().setScrolling(Scrolling::Wheel);
        QCOMPARE(moveBy(editor, [&] { scroll(view, Qt::ScrollUpdate); }), "zoom in");
    }

    void theKeyboardAloneMovesTheCameraReachesEveryPanelAndDraws() {
        EditorDriver editor;
        QCOMPARE(moveBy(editor, [&] { editor.key(Qt::Key_Plus); }), "zoom in");
        QCOMPARE(moveBy(editor, [&] { editor.key(Qt::Key_4, Qt::KeypadModifier); }), "orbit");
        QStringList visited;
        for (int step = 0; step < 6; ++step) {
            editor.key(Qt::Key_Tab, Qt::ControlModifier);
            QWidget* area = QApplication::focusWidget();
            while (area->parentWidget() != &editor.window) {
                area = area->parentWidget();
            }
            visited << area->objectName();
        }
        QCOMPARE(visited, QStringList({"toolbar", "assets", "palette", "layer", "inspector", "workbench"}));

        editor.key(Qt::Key_B);
        editor.menu("panel.layer");
        QVERIFY(editor.layerView.hasFocus());
        QTest::keyPress(&editor.layerView, Qt::Key_Return);
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Down}) {
            editor.key(key);
        }
        QTest::keyRelease(&editor.layerView, Qt::Key_Return);
        editor.waitForJobs();
        QCOMPARE(editor.project().levels[0].grid.bounds().size(), glm::ivec3(3, 1, 2));
    }

    void theRealNumpadIsNotTheRowOfDigits() {
        if (QGuiApplication::platformName() != "xcb") {
            QSKIP("It needs X11.");
        }
        test::EditorDriver editor;
        QCOMPARE(QProcess::execute("xdotool", {"key", "KP_3"}), 0);
        QTRY_COMPARE(editor.viewport.camera().yaw, 90);
        QVERIFY(!editor.window.actions().find("mirror.z")->isChecked());
    }
};

VX_TEST(KeysTest)
#include "keys_test.moc"
