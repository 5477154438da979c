#include "core/edit/image_names.h"
#include "core/edit/profile_edits.h"
#include "core/edit/tile_sheet.h"
#include "tests/support/test_registry.h"

using namespace vx;

class ProfileEditsTest : public QObject {
    Q_OBJECT

    static bool reads(const char* path, const char* subject, std::optional<FaceSlot> face, std::optional<MapKind> map) {
        const ImageNameHints hints = readImageName(path);
        return hints.subject == subject && hints.face == face && hints.map == map;
    }

private slots:
    void readsFacesAndMapsFromFileNames() {
        QVERIFY(reads("/top/grass.png", "grass", {}, {}));
        QVERIFY(reads("/a/grass_top_normal.png", "grass", FaceSlot::Top, MapKind::Normal));
        QVERIFY(reads("OakLogFront-N.PNG", "OakLog", FaceSlot::Forward, MapKind::Normal));
        QVERIFY(reads("old wall ao bottom.jpg", "old wall", FaceSlot::Bottom, MapKind::Occlusion));
        QVERIFY(reads("Brick_BaseColor.tga", "Brick", {}, MapKind::Color));
        QVERIFY(reads("desktop.png", "desktop", {}, {}));
        QVERIFY(reads("top_soil.png", "top_soil", {}, {}));
        QVERIFY(reads("top.png", "", FaceSlot::Top, {}));
    }

    void aSetFillsItsSlotsAndOneFileGoesWhereItIsAimed() {
        const std::vector<std::string> set{"g_bottom_normal.png", "g_top_normal.png", "g_top.png", "g.png"};
        Profile profile;
        setProfileImages(profile, slotsForImages(set, {FaceSlot::Left, MapKind::Emission}, true), set);
        QVERIFY(profile.faceToward(Direction::Left)->map(MapKind::Color).path == "g.png");
        QVERIFY(profile.face(FaceSlot::Top)->map(MapKind::Color).path == "g_top.png");
        QVERIFY(profile.face(FaceSlot::Top)->map(MapKind::Normal).path == "g_top_normal.png");
        QVERIFY(profile.face(FaceSlot::Bottom)->map(MapKind::Color).path == "g.png");

        const std::vector<std::string> one{"g_top.png"};
        QVERIFY(slotsForImages(one, {FaceSlot::Left}, true)[0] == ImageSlot{FaceSlot::Left});
        QVERIFY(slotsForImages(one, {FaceSlot::Side}, false)[0] == ImageSlot{FaceSlot::Top});
    }

    void aClearedFaceInheritsAgain() {
        Profile profile;
        setProfileImage(profile, {FaceSlot::Top}, {"top.png"});
        setProfileImage(profile, {FaceSlot::Top}, {});
        QVERIFY(profile == Profile{});
    }

    void tilesSkipMarginAndPadding() {
        const TileGrid grid{{16, 8}, 1, 2};
        const Image sheet(54, 20);
        QVERIFY(grid.count(sheet) == glm::ivec2(3, 2));
        QVERIFY(grid.rectOf({2, 1}) == PixelRect(37, 11, 16, 8));
        QVERIFY(grid.tileAt(sheet, {37, 18}) == glm::ivec2(2, 1));
        for (const glm::ivec2 outside : {glm::ivec2(0, 3), glm::ivec2(17, 3), glm::ivec2(53, 3), glm::ivec2(3, 19)}) {
            QVERIFY(!grid.tileAt(sheet, outside));
        }
    }

    void sixTilesGiveSixFaces() {
        Project project;
        const std::vector<TileBlock> blocks{{"die", {{0, 0}, {1, 0}, {2, 0}, {3, 0}, {4, 0}, {5, 0}}},
                                            {"die", {{0, 0}}}};
        QVERIFY(!tileBlockNameProblem(project, blocks, 0));
        QVERIFY(tileBlockNameProblem(project, blocks, 1) == NameProblem::Taken);
        const AssetId die = addTileBlocks(project, "sheet.png", {}, blocks).front();
        const Profile& profile = *project.profiles.find(project.definitions.find(die)->profile);
        QCOMPARE(profile.faceToward(Direction::Bottom)->map(MapKind::Color).rect->x, 16);
        QCOMPARE(profile.faceToward(Direction::Left)->map(MapKind::Color).rect->x, 80);
    }
};

VX_TEST(ProfileEditsTest)
#include "profile_edits_test.moc"
