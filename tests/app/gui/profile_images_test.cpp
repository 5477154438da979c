#include "tests/app/gui/panel_driver.h"
#include "tests/support/test_registry.h"
#include "views/definition/tile_picker.h"
#include "views/profile/cube_net.h"
#include "views/widgets/banner.h"

#include <QDesktopServices>
#include <QListWidget>
#include <QMessageBox>
#include <QPainter>

using namespace vx;

class ProfileImagesTest : public QObject {
    Q_OBJECT

    std::unique_ptr<test::PanelDriver> user_;
    QUrl openedUrl_;

    Color shown(const Profile& profile, Direction direction, MapKind map = MapKind::Color) const {
        const Texture texture = user_->project().images.texture(profile.faceToward(direction)->map(map));
        return texture.texel(4 % texture.rect.width, 12 % texture.rect.height); // The stand-in for a lost file is tiny.
    }
    Color shown(Direction direction, MapKind map = MapKind::Color) const {
        return shown(user_->project().profiles[0], direction, map);
    }

    /// Six tiles with a margin of 1 and padding of 2: grass top, side and dirt; glass, leaves and a flower.
    QString writeSheet() const {
        QImage sheet(54, 36, QImage::Format_ARGB32);
        sheet.fill(Qt::transparent);
        QPainter painter(&sheet);
        painter.setCompositionMode(QPainter::CompositionMode_Source);
        painter.fillRect(1, 1, 16, 16, QColor(0, 200, 0));
        painter.fillRect(19, 1, 16, 16, QColor(100, 150, 0));
        painter.fillRect(37, 1, 16, 16, QColor(100, 60, 0));
        painter.fillRect(1, 19, 16, 16, QColor(200, 230, 255, 100));
        painter.fillRect(19, 19, 16, 16, QColor(0, 90, 0));
        painter.fillRect(22, 21, 3, 3, Qt::transparent);
        painter.fillRect(40, 25, 4, 10, QColor(255, 0, 0));
        painter.end();
        sheet.save(user_->path("tiles.png"));
        return user_->path("tiles.png");
    }

public slots:
    void hearUrl(const QUrl& url) { openedUrl_ = url; }

private slots:
    void init() { user_ = std::make_unique<test::PanelDriver>(); }
    void cleanup() { user_.reset(); }

    void aDroppedSetFillsItsSlotsByName() {
        user_->menu("assets.new.profile");
        user_->dropOnFace(FaceSlot::Back, {user_->writeImage("grass_top_normal.png", {128, 128, 255}),
                                           user_->writeImage("grass_top.png", {0, 200, 0}),
                                           user_->writeImage("grass.bmp", {100, 60, 0})});
        QVERIFY(shown(Direction::Top) == Color(0, 200, 0));
        QVERIFY(shown(Direction::Top, MapKind::Normal) == Color(128, 128, 255));
        QVERIFY(shown(Direction::Back) == Color(100, 60, 0));
        QVERIFY(user_->project().profiles[0].face(FaceSlot::Side)->map(MapKind::Color).path.ends_with("/grass.bmp"));
        QCOMPARE(user_->session.document().steps().size(), 3);

        auto* net = &user_->find<CubeNet>();
        const auto painted = [&](FaceSlot face) {
            return net->grab().toImage().pixelColor(net->areaOf(face).topLeft() + QPoint(5, 5));
        };
        QCOMPARE(painted(FaceSlot::Side), QColor(100, 60, 0));
        QVERIFY(painted(FaceSlot::Left).red() < 75); // Inherited, and so dimmed.
        QTest::mouseClick(net, Qt::LeftButton, {}, net->areaOf(FaceSlot::Top).center());
        user_->chooseNamed("profileMap", "Normal");
        user_->click("clearImage");
        QVERIFY(user_->project().profiles[0].face(FaceSlot::Top)->map(MapKind::Normal).empty());
    }

    void convertingNeverOverwritesAFile() {
        const QString other = user_->writeImage("wall.png", Qt::red);
        user_->menu("assets.new.profile");
        user_->dropOnFace(FaceSlot::Side, {user_->writeImage("wall.bmp", Qt::blue)});
        QVERIFY(shown(Direction::Left) == Color(0, 0, 255));
        QCOMPARE(QImage(other).pixelColor(0, 0), QColor(Qt::red));
    }

    void aBrokenFileIsNamedAndChangesNothing() {
        user_->menu("assets.new.profile");
        const QString broken = user_->writeImage("broken.png", Qt::red);
        QVERIFY(QFile::resize(broken, 20));
        user_->dropOnFace(FaceSlot::Side, {broken});
        auto* error = &user_->find<QMessageBox>();
        QVERIFY((error->text() + error->informativeText()).contains("broken.png"));
        QCOMPARE(user_->session.document().steps().size(), 2);
    }

    void imagesDroppedOnTheBrowserBecomeProfiles() {
        user_->dropFiles(*user_->find("assetList").parentWidget(), {20, 10},
                         {user_->writeImage("log_top.png", Qt::yellow), user_->writeImage("log_side.png", Qt::black),
                          user_->writeImage("sand.png", Qt::white)});
        QCOMPARE(user_->project().profiles.size(), 2);
        QVERIFY(shown(Direction::Top) == Color(255, 255, 0));
        user_->click("makeDefinition");
        QCOMPARE(user_->project().definitions[0].name, "sand");
    }

    void opensInTheUsersEditorAndReloads() {
        user_->menu("assets.new.profile");
        const QString path = user_->writeImage("wall.png", Qt::red);
        user_->dropOnFace(FaceSlot::Side, {path});
        QDesktopServices::setUrlHandler("file", this, "hearUrl");
        user_->click("openImage");
        QDesktopServices::unsetUrlHandler("file");
        QCOMPARE(openedUrl_.toLocalFile(), path);

        const std::uint64_t revision = user_->session.document().revision();
        for (const Color color : {Color{0, 0, 255}, Color{0, 255, 0}}) { // Replaced by a rename, as most editors save.
            std::filesystem::rename(user_->writeImage("new.png", {color.r, color.g, color.b}).toStdString(),
                                    path.toStdString());
            QTRY_VERIFY_WITH_TIMEOUT(shown(Direction::Top) == color, 30000);
        }
        user_->writeImage("wall.png", Qt::white);
        QTRY_VERIFY_WITH_TIMEOUT(shown(Direction::Top) == Color{}, 30000);
        QCOMPARE(user_->session.document().revision(), revision);
    }

    void missingImagesAreListedAndRelinkedTogether() {
        user_->menu("assets.new.profile");
        user_->dropOnFace(FaceSlot::Side,
                          {user_->writeImage("art/log.png", Qt::red), user_->writeImage("art/log_top.png", Qt::blue)});
        QVERIFY(QDir(user_->path({})).rename("art", "moved"));
        QVERIFY(user_->find<Banner>("imageProblem").message().contains("log.png"));
        user_->menu("panel.problems");
        auto* problems = &user_->find<QListWidget>("problemList");
        QCOMPARE(problems->count(), 2);
        QVERIFY(problems->item(0)->text().contains("log_top.png"));
        user_->click("fixProblem");
        user_->answerFileDialog(user_->path("moved/log_top.png"));
        QTRY_VERIFY_WITH_TIMEOUT(shown(Direction::Left) == Color(255, 0, 0), 30000);
        QVERIFY(shown(Direction::Top) == Color(0, 0, 255));
        QTRY_VERIFY(user_->session.problems().empty());
    }

    void grassGlassLeavesAndAFlowerFromOneSheet() {
        user_->menu("assets.new.tileSheet");
        user_->answerFileDialog(writeSheet());
        user_->enter("tilePadding", "2");
        user_->enter("tileMargin", "1");
        auto* picker = &user_->find<TilePicker>();
        const auto make = [&](std::initializer_list<glm::ivec2> tiles, const char* name) {
            for (const glm::ivec2 tile : tiles) {
                QTest::mouseClick(picker, Qt::LeftButton, {}, picker->areaOf(tile).center());
            }
            QTest::keyClicks(QApplication::focusWidget(), name);
        };
        user_->chooseNamed("tilesPerBlock", "Top, side, bottom");
        make({{0, 0}, {1, 0}, {2, 0}}, "grass");
        user_->chooseNamed("tilesPerBlock", "One tile");
        make({{0, 1}}, "glass");
        make({{1, 1}}, "leaves");
        make({{2, 1}}, "glass");
        QCOMPARE(user_->find<Banner>("tileRefusal").message(), "Another definition is already named “glass”.");
        user_->click("addTileBlocks");
        QVERIFY(user_->project().definitions.empty());
        user_->enter("tileName", "flower");
        user_->click("addTileBlocks");

        const Project& project = user_->project();
        QCOMPARE(project.definitions.size(), 4);
        using enum RenderMode;
        for (const auto& [name, render, solid, side] : {std::tuple{"grass", Opaque, true, Color{100, 150, 0}},
                                                        {"glass", Transparent, true, Color{199, 230, 255, 100}},
                                                        {"leaves", Cutout, true, Color{0, 90, 0}},
                                                        {"flower", Billboard, false, Color{255, 0, 0}}}) {
            const Definition& definition = *project.definitions.findByName(name);
            QVERIFY2(definition.render == render && definition.solid == solid, name);
            QVERIFY2(colorDistance(shown(*project.profiles.find(definition.profile), Direction::Left), side) < 20,
                     name);
        }
        QVERIFY(shown(Direction::Top) == Color(0, 200, 0));
        QVERIFY(shown(Direction::Bottom) == Color(100, 60, 0));
        QCOMPARE(user_->session.document().steps().size(), 2);

        user_->enter("assetName", "leaves");
        QCOMPARE(user_->find<Banner>("nameRefusal").message(), "Another definition is already named “leaves”.");
        QCOMPARE(user_->find<QLineEdit>("assetName").text(), "grass");
    }

    void takesEveryTileThatIsNotBlank() {
        user_->menu("assets.new.tileSheet");
        user_->answerFileDialog(writeSheet());
        user_->enter("tileWidth", "9");
        user_->click("takeEveryTile");
        QCOMPARE(user_->find<QListWidget>("tileBlocks").count(), 22); // Of 24: two beside the flower are blank.
    }
};

VX_TEST(ProfileImagesTest)
#include "profile_images_test.moc"
