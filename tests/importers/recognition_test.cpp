#include "tests/importers/samples.h"
#include "tests/support/test_registry.h"

using namespace vx;

class RecognitionTest : public QObject {
    Q_OBJECT

private slots:
    void aFileIsReadByItsContentWhereItsNameDoesNotFit() {
        test::Scratch scratch;
        const test::CellColors cells = test::lumpOfCells(3, {5, 6, 7});
        for (const std::string kind : {"vox", "qb", "vxp", "glb", "ply"}) {
            const std::string name = "lump." + kind;
            QVERIFY(scratch.save(test::projectOfCells(cells), name));
            const Result<OpenedFile> proper = scratch.open(name);
            const std::string bytes = scratch.read(name);
            const Result<OpenedFile> bare = scratch.openBytes("lump", bytes);
            const Result<OpenedFile> misnamed = scratch.openBytes(kind == "vox" ? "other.qb" : "other.vox", bytes);
            QVERIFY2(bare && misnamed,
                     qPrintable(QString::fromStdString(kind) + ": " + test::errorOf(bare) + test::errorOf(misnamed)));
            QVERIFY(test::cellColors(bare->project) == test::cellColors(proper->project));
            QVERIFY(test::cellColors(misnamed->project) == test::cellColors(proper->project));
            QCOMPARE(bare->warnings, proper->warnings);
            QVERIFY(misnamed->warnings.back().contains("despite its name"));
            QVERIFY(!bare->isProjectFile && !misnamed->isProjectFile); // Or Save would write a project under that name.
        }
    }

    void aFormatThatIsAskedForIsNotOverruled() {
        test::Scratch scratch;
        QVERIFY(scratch.save(test::projectOfCells(test::lumpOfCells(3, {2, 3, 4})), "lump.vox"));
        QVERIFY(!scratch.open("lump.vox", {.format = "qb"}));
        QVERIFY(test::errorOf(scratch.openBytes("notes.txt", "hello")).contains("cannot be opened"));
    }
};

VX_TEST(RecognitionTest)
#include "recognition_test.moc"
