#include "core/model/measure.h"
#include "tests/app/gui/editor_driver.h"
#include "tests/support/figure.h"
#include "tests/support/random_project.h"
#include "tests/support/test_registry.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QTableWidget>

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

    void aModelBecomesABuildWithTheNamesThatWereTyped() {
        test::EditorDriver editor;
        editor.open(test::Figure().project);
        const auto writeBuild = [&](const char* file) -> QTableWidget& {
            editor.menu("file.exportAs");
            editor.answerFileDialog(editor.path(file));
            return editor.find<QTableWidget>("blockNames");
        };
        const auto confirm = [&] {
            QTest::mouseClick(editor.find<QDialogButtonBox>().button(QDialogButtonBox::Ok), Qt::LeftButton);
            editor.waitForJobs();
        };
        QTableWidget& table = writeBuild("figure.schem");
        QCOMPARE(table.rowCount(), 7);
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, table.visualItemRect(table.item(2, 1)).center());
        QTest::keyClicks(&editor.find("blockName"), "mod:cheese");
        confirm();
        QCOMPARE(writeBuild("again.litematic").item(2, 1)->text(), "mod:cheese");
        confirm();

        const std::int64_t voxels = countFilledCells(editor.project(), editor.project().objects[0].grid);
        editor.menu("file.import");
        editor.answerFileDialog(editor.path("figure.schem"));
        confirm();
        QVERIFY(editor.project().definitions.findByName("cheese") != nullptr);
        QCOMPARE(editor.project().findAsset(editor.session.editedAsset())->name, "figure");
        QCOMPARE(editor.cellCount(), voxels * 4096);
    }

    void aMeshGoesOutAndOpensAtAChosenSize() {
        test::EditorDriver editor;
        editor.open(cubeProject());
        editor.menu("file.exportAs");
        editor.answerFileDialog(editor.path("cube.glb"));
        QTest::keyClick(&editor.find("formatEngine"), Qt::Key_Return);
        editor.waitForJobs();
        editor.menu("file.open");
        editor.answerFileDialog(editor.path("cube.glb"));
        editor.enter("formatFit", "5");
        editor.waitForJobs();
        QCOMPARE(countFilledCells(editor.project(), editor.project().objects[0].grid), 125);
    }
};

VX_TEST(FormatsInEditorTest)
#include "formats_in_editor_test.moc"
