#include "app/files/scripts/script_files.h"
#include "app/files/staged_output.h"
#include "tests/app/gui/panel_driver.h"
#include "tests/support/figure.h"
#include "tests/support/test_registry.h"
#include "views/commands/command_matches.h"
#include "views/operations/operation_dialog.h"
#include "views/session/qt_convert.h"

#include <QPlainTextEdit>
#include <QTextBlock>

using namespace vx;

class ScriptingTest : public QObject {
    Q_OBJECT

    struct Author : test::PanelDriver {
        Author() {
            const test::Figure figure;
            open(figure.project, figure.object);
        }

        static void save(const std::string& text) { writeWholeFile(scriptFolder() / "mine.lua", text).value(); }
        void install(const std::string& text) {
            save(text);
            waitFor("the script", [this] { return window.actions().find("script.mine") != nullptr; });
        }
        void waitForPreview(const QString& size) {
            const OperationDialog& dialog = find<OperationDialog>();
            waitFor("a preview of " + size, [&] {
                return dialog.outcome() != nullptr && toQt(dialog.outcome()->preview.description).startsWith(size);
            });
        }
        void typeLine(const QString& line) {
            QTest::keyClicks(&find("consoleInput"), line);
            QTest::keyClick(&find("consoleInput"), Qt::Key_Return);
        }
        /// The line draws a plate at the height 40, which comes into view.
        void drawPlate(const QString& line) {
            menu("scripts.console");
            typeLine(line);
            waitForJobs();
            viewport.frameBox({-1, 2, -1}, {1, 3, 1});
            waitForPicture();
        }
        /// Waits until it has become one step.
        void strokePlate() {
            menu("script.mine");
            const std::size_t before = steps();
            drag(viewport, facePixel({0, 40, 0}, Direction::Top), facePixel({6, 40, 0}, Direction::Top));
            waitFor("the stroke", [&] { return steps() == before + 1; });
        }
        QString lastLogged() { return find<QPlainTextEdit>("consoleLog").document()->lastBlock().text(); }
        std::size_t steps() const { return session.document().steps().size(); }
    };

    static std::string tower(int width) {
        return R"(return {title = "<b>Tower</b> & keep", keys = "Ctrl+Alt+J; Ctrl+S", kind = "generator",
            parameters = {{id = "height", title = "<i>H</i>", type = "whole", default = 3, low = 1}, {id = "paint", type = "color"}, {id = "name", type = "text", default = "t"}},
            run = function(p, model) model:box(1, 1, 1, )" +
               std::to_string(width) + ", p.height, #p.name, p.paint) end}";
    }

private slots:
    void init() { std::filesystem::create_directories(scriptFolder()); }
    void cleanup() { std::filesystem::remove_all(scriptFolder()); }

    void aBundledGeneratorIsOneStep() {
        Author editor;
        editor.menu("script.rock");
        editor.click("confirm");
        editor.waitFor("the rock", [&] { return editor.steps() == 2; });
        QCOMPARE(editor.project().findAsset(editor.session.editedAsset())->name, "rock");
        QVERIFY(editor.cellCount() > 1000);
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.project().objects.size(), 1U);
    }

    void aSavedScriptGetsAKeyAndItsOpenDialogFollowsTheFile() {
        Author editor;
        editor.install(tower(2));
        QCOMPARE(editor.window.actions().keyTexts("script.mine"), QStringList{"Ctrl+Alt+J"});
        QCOMPARE(editor.window.actions().clashes(), QStringList());
        QCOMPARE(findCommands(editor.session, "tower keep", {}).at(0).actionId, "script.mine");
        QVERIFY(!editor.window.actions().find("script.mine")->toolTip().contains("<b>"));
        editor.key(Qt::Key_J, Qt::ControlModifier | Qt::AltModifier);
        editor.waitForPreview("2 × 3 × 1");
        editor.enter("mineHeight", "7", false);
        editor.enter("mineName", "keep", false);
        editor.waitForPreview("2 × 7 × 4");
        Author::save("return {\n\nrun = }");
        editor.waitFor("the problem", [&] { return !editor.session.problems().empty(); });
        QVERIFY(editor.session.problems()[0].text.contains("mine.lua") &&
                editor.session.problems()[0].text.contains("line 3"));
        editor.waitFor("the refusal", [&] { return !editor.find("confirm").isEnabled(); });
        Author::save(tower(11));
        editor.waitForPreview("11 × 7 × 4");
        editor.click("confirm");
        QCOMPARE(editor.cellCount(), 11 * 7 * 4);
        QVERIFY(editor.session.problems().empty());
        std::filesystem::remove(scriptFolder() / "mine.lua");
        editor.waitFor("its entry to go", [&] { return editor.window.actions().find("script.mine") == nullptr; });
    }

    void aStrokeOfAScriptBrushIsOneStep() {
        Author editor;
        editor.install("return {kind = 'brush', dab = function(p, model, x, y, z, nx, ny, nz) model:set(x + nx, y + "
                       "ny, z + nz, 0xff0000) end}");
        editor.drawPlate("model:box(-8, 40, -8, 8, 40, 8, 1)");
        const std::int64_t before = editor.cellCount();
        editor.strokePlate();
        QVERIFY(editor.cell({0, 41, 0}) > 0 && editor.cellCount() >= before + 2);
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.cellCount(), before);
    }

    void aScriptBrushFollowsTheColourMask() {
        Author editor;
        editor.install("return {kind = 'brush', dab = function(p, model, x, y, z) model:ball(x, y, z, 30, false) end}");
        editor.drawPlate("model:box(-8, 40, -8, 8, 40, 8, 0x010203) model:box(-1, 40, -1, 1, 40, 1, 0xff0000)");
        editor.menu("mask.color");
        const std::int64_t before = editor.cellCount();
        editor.strokePlate();
        QCOMPARE(editor.cellCount(), before - 9);
    }

    void theConsoleEditsPrintsAndCanBeCancelled() {
        Author editor;
        const std::int64_t before = editor.cellCount();
        editor.menu("scripts.console");
        editor.typeLine("model:set(50, 0, 0, 0xff) print('<b>done')");
        editor.waitForJobs();
        QCOMPARE(editor.lastLogged(), "<b>done");
        QCOMPARE(editor.cellCount(), before + 1);
        editor.typeLine("model:set(51, 0, 0, 0xff) io.open('x')");
        editor.waitForJobs();
        QVERIFY(editor.lastLogged().contains("cannot open files"));
        editor.typeLine("model:set(52, 0, 0, 0xff) while true do end");
        editor.click("cancelJob");
        QCOMPARE(editor.lastLogged(), "Cancelled.");
        QCOMPARE(editor.cellCount(), before + 1);
        QCOMPARE(editor.steps(), 2U);
        QTest::keyClick(&editor.find("consoleInput"), Qt::Key_Up);
        QVERIFY(editor.find<QLineEdit>("consoleInput").text().startsWith("model:set(52"));
    }
};

VX_TEST(ScriptingTest)
#include "scripting_test.moc"
