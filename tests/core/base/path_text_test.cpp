#include "core/base/path_text.h"
#include "tests/support/test_registry.h"

using namespace vx;

class PathTextTest : public QObject {
    Q_OBJECT

private slots:
    void aShareKeepsBothSlashesAndIsARoot() {
        QCOMPARE(resolvePath("//server/art/levels", "../../../tiles.png"), "//server/art/tiles.png");
        QCOMPARE(resolvePath("C:/game", R"(\\server\art\tiles.png)"), "//server/art/tiles.png");
        QCOMPARE(relativePath("//server/art/levels", "//SERVER/Art/tiles.png"), "../tiles.png");
        QCOMPARE(relativePath("//server/art", "//server/other/tiles.png"), "//server/other/tiles.png");
        QCOMPARE(resolvePath("/", "a/b.png"), "/a/b.png");
    }

    void onlyDrivesIgnoreLetterCase() {
        QCOMPARE(relativePath("c:/Game/levels", "C:/game/Art/Tiles.png"), "../Art/Tiles.png");
        QCOMPARE(relativePath("C:/game", "D:/game/tiles.png"), "D:/game/tiles.png");
        QCOMPARE(relativePath("/Game", "/game/tiles.png"), "../game/tiles.png");
    }
};

VX_TEST(PathTextTest)
#include "path_text_test.moc"
