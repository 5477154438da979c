#include "core/model/measure.h"
#include "tests/app/gui/editor_driver.h"
#include "tests/support/random_project.h"
#include "tests/support/test_registry.h"

using namespace vx;

class FormatsInEditorTest : public QObject {
    Q_OBJECT

    static Project cubeProject() { return test::projectOfShape({}, Shape::filledWith(16, ownMaterial)); }
    static void write(const QString& path, const QByteArray& bytes) {
        QFile file(path);
        QVERIFY(file.open(QFile::WriteOnly));
        file.write(bytes);
    }

private slots:
    void aPaletteComesInAndGoesOut() {
        test::EditorDriver editor;
        write(editor.path("dusk.hex"), "102030\nA0B0C0\n");
        editor.menu("file.importPalette");
        editor.answerFileDialog(editor.path("dusk.hex"));
        QCOMPARE(editor.project().findAsset(editor.session.palette())->name, "dusk");
        editor.menu("file.exportPalette");
        editor.answerFileDialog(editor.path("dusk.gpl"));
        QCOMPARE(openFile(toPath(editor.path("dusk.gpl")))->project.palettes[0].colors.at(1).color,
                 (Color{160, 176, 192}));
        editor.menu("edit.undo");
        QVERIFY(editor.project().palettes.findByName("dusk") == nullptr);
    }

    void sheetsHaveTheChosenSize() {
        test::EditorDriver editor;
        editor.open(cubeProject());
        for (const auto& [action, width] : {std::pair("file.exportSprites", 8 * 20), {"file.exportSheet", 20}}) {
            editor.menu(action);
            editor.enter("formatWidth", "20");
            editor.answerFileDialog(editor.path(QString(action) + ".png"));
            QCOMPARE(QImage(editor.path(QString(action) + ".png")).size(), QSize(width, 128));
        }
    }

    void aMeshGoesOutAndOpensAtAChosenSize() {
        test::EditorDriver editor;
        editor.open(cubeProject());
        editor.menu("file.exportAs");
        editor.answerFileDialog(editor.path("cube.glb"));
        editor.menu("file.open");
        editor.answerFileDialog(editor.path("cube.glb"));
        editor.enter("formatFit", "5");
        editor.waitForJobs();
        QCOMPARE(countFilledCells(editor.project(), editor.project().objects[0].grid), 125);
    }
};

VX_TEST(FormatsInEditorTest)
#include "formats_in_editor_test.moc"
