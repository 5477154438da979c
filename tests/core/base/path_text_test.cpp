#include "core/base/distant_link.h"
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

    void linksToDistantServersAreKeptButNotFollowed() {
        for (const std::string link : {"//files.example/art/a.png", "//203.0.113.9/art/a.png", "//3405803785/art/a.png",
                                       "//files@80/art/a.png", "//?/UNC/files.example/a.png",
                                       "/?\?/UNC/files.example/a.png", "escaped:///%5Cfiles.example%5Cart%5Ca.png"}) {
            for (const char* folder : {"C:", "C:/game", "//server/art"}) {
                const std::string path = pathOfStoredLink(folder, link);
                QVERIFY2(path.starts_with(distantLinkMark), link.c_str());
                QCOMPARE(storedLink(folder, path), link);
            }
        }
        QCOMPARE(resolvePath("//files.example/art", "//FILES.example/other/a.png"), "//FILES.example/other/a.png");
        QCOMPARE(resolvePath("//files.example/art", "a.png"), "//files.example/art/a.png");
        QCOMPARE(resolvePath("/game", "//art.old/tiles/a.png"), "//art.old/tiles/a.png");
    }

    void onlyDrivesIgnoreLetterCase() {
        QCOMPARE(relativePath("c:/Game/levels", "C:/game/Art/Tiles.png"), "../Art/Tiles.png");
        QCOMPARE(relativePath("C:/game", "D:/game/tiles.png"), "D:/game/tiles.png");
        QCOMPARE(relativePath("/Game", "/game/tiles.png"), "../game/tiles.png");
    }
};

VX_TEST(PathTextTest)
#include "path_text_test.moc"
