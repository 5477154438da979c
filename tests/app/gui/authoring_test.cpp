#include "tests/app/gui/panel_driver.h"
#include "tests/support/box_model.h"
#include "tests/support/test_registry.h"

#include <QLineEdit>

using namespace vx;

class AuthoringTest : public QObject {
    Q_OBJECT

    static QColor shownOnFront(test::PanelDriver& user, glm::ivec3 cell) {
        user.waitForPicture();
        const QImage picture = user.viewport.picture();
        const double scale = static_cast<double>(picture.width()) / user.viewport.width();
        return picture.pixelColor((user.facePixel(cell, Direction::Forward) * scale).toPoint());
    }

    /// The colour that an OBJ of one textured block has in the middle of a cell's face on the plane z = 1.
    static QColor exportedOnFront(const QString& objPath, glm::ivec3 cell) {
        const auto linesOf = [](const QString& path) {
            QFile file(path);
            file.open(QIODevice::ReadOnly);
            return QString::fromUtf8(file.readAll()).split('\n');
        };
        const QDir folder = QFileInfo(objPath).dir();
        const glm::dvec2 point = (glm::dvec2(cell) + 0.5) / 16.0;
        std::vector<glm::dvec3> positions;
        std::vector<glm::dvec2> uvs;
        QMap<QString, QImage> textures;
        QString material;
        for (const QString& line : linesOf(QString(objPath).replace(".obj", ".mtl")) + linesOf(objPath)) {
            const QStringList words = line.split(' ');
            if (words[0] == "newmtl" || words[0] == "usemtl") {
                material = words[1];
            } else if (words[0] == "map_Kd") {
                textures[material] = QImage(folder.filePath(words.last()));
            } else if (words[0] == "v") {
                positions.emplace_back(words[1].toDouble(), words[2].toDouble(), words[3].toDouble());
            } else if (words[0] == "vt") {
                uvs.emplace_back(words[1].toDouble(), words[2].toDouble());
            }
            for (int fan = 2; words[0] == "f" && fan + 1 < words.size(); ++fan) {
                glm::dmat3 corners;
                glm::dmat3x2 cornerUvs;
                for (const auto& [corner, word] : {std::pair{0, 1}, {1, fan}, {2, fan + 1}}) {
                    corners[corner] = positions[words[word].section('/', 0, 0).toInt() - 1];
                    cornerUvs[corner] = uvs[words[word].section('/', 1, 1).toInt() - 1];
                }
                if (corners[0].z != 1 || corners[1].z != 1 || corners[2].z != 1) {
                    continue;
                }
                const glm::dvec3 weights = glm::inverse(corners) * glm::dvec3(point, 1);
                if (std::min({weights.x, weights.y, weights.z}) >= -1e-9) {
                    const glm::dvec2 uv = glm::fract(cornerUvs * weights);
                    const QImage& texture = textures[material];
                    return texture.pixelColor(static_cast<int>(uv.x * texture.width()),
                                              static_cast<int>((1 - uv.y) * texture.height()));
                }
            }
        }
        return {};
    }

    /// A tile in which every texel differs, so that a shifted or mirrored image shows.
    static QString writeTile(const test::PanelDriver& user, const QString& name,
                             const std::function<QColor(int, int)>& texel) {
        QImage image(16, 16, QImage::Format_RGB32);
        for (int index = 0; index < 256; ++index) {
            image.setPixelColor(index % 16, index / 16, texel(index % 16, index / 16));
        }
        image.save(user.path(name));
        return user.path(name);
    }

private slots:
    void grassOverDirtLooksTheSameInTheViewAndTheObj() {
        const auto dirt = [](int x, int y) { return QColor(150 + 6 * x, 60, 8 * y); };
        const auto grass = [](int x, int y) { return QColor(8 * x, 200, 8 * y); };
        test::PanelDriver user;
        user.menu("assets.new.profile");
        user.dropOnFace(FaceSlot::Side, {writeTile(user, "grass.png", grass)});
        user.enter("assetName", "grass");
        user.menu("assets.new.profile");
        user.dropOnFace(FaceSlot::Side, {writeTile(user, "dirt.png", dirt)});
        user.enter("assetName", "dirt");
        user.click("makeDefinition");
        user.chooseNamed("secondaryProfile", "grass");
        user.clickAsset(user.session.definition(), true);
        user.chooseNamed("shapeLayout", "Slabs");
        user.enter("splitHeight", "12");

        const std::array<glm::ivec3, 2> routed{{{3, 4, 15}, {9, 14, 15}}};
        user.click("mode.paint");
        user.click("brush.voxel");
        for (const auto& [cell, route] : {std::pair{routed[0], "Secondary"}, {routed[1], "Primary"}}) {
            user.clickSwatch(ownMaterial);
            user.click("palette.add.button"); // White, so the route is all that it changes.
            user.chooseNamed("colorRoute", route);
            user.clickFace(cell, Direction::Forward);
            user.clickFace(cell + glm::ivec3(1, 0, 0), Direction::Forward);
        }
        user.key(Qt::Key_S, Qt::ControlModifier);
        user.answerFileDialog(user.path("meadow.vxp"));
        user.key(Qt::Key_N, Qt::ControlModifier);
        user.openFile(user.path("meadow.vxp"));
        user.clickAsset(user.project().definitions[0].id, true);
        user.menu("file.exportAs");
        user.answerFileDialog(user.path("block.obj"));

        user.viewport.setViewMode(ViewMode::Unlit);
        user.viewport.lookFrom(Direction::Forward);
        user.move(user.find("assetList"), {5, 5}); // Takes the brush's outline out of the picture.
        Box{{1, 1, 15}, {15, 16, 16}}.forEach([&](glm::ivec3 cell) {
            const auto isRouted = [&](glm::ivec3 first) {
                return cell.y == first.y && (cell.x == first.x || cell.x == first.x + 1);
            };
            const bool secondary = (cell.y >= 12) != std::ranges::any_of(routed, isRouted);
            const QColor expected = secondary ? grass(cell.x, 15 - cell.y) : dirt(cell.x, 15 - cell.y);
            QCOMPARE(exportedOnFront(user.path("block.obj"), cell), expected);
            QCOMPARE(shownOnFront(user, cell), expected);
        });
    }

    void recolouringAnImportedModelTakesThreeSteps() {
        test::PanelDriver user;
        QVERIFY(test::writeBoxModel(user.path("guard.qb"), {{"legs", {{0, 0, 0}, {20, 6, 4}}, {120, 120, 120}},
                                                            {"coat", {{0, 6, 0}, {20, 12, 4}}, {20, 40, 200}},
                                                            {"helmet", {{0, 12, 0}, {20, 18, 4}}, {120, 120, 120}}}));
        user.openFile(user.path("guard.qb"));
        const Project imported = user.project();
        user.viewport.setViewMode(ViewMode::Unlit);
        const auto shown = [&](double y) {
            user.waitForPicture();
            return user.viewport.picture().pixelColor(user.viewport.pixelOf(glm::dvec3(10, y, 4) / 16.0)->toPoint());
        };

        const QPointF legs = *user.viewport.pixelOf(glm::dvec3(4.5, 2.5, 4) / 16.0);
        user.drag(user.viewport, legs, legs, Qt::AltModifier); // 1: pick the colour.
        auto& hex = user.find<QLineEdit>("hexField");
        QCOMPARE(hex.text(), "#787878");
        user.drag(hex, {10, 10}, {10, 10}); // 2: click its hex field.
        QTest::keyClicks(&hex, "c03020");   // 3: type.
        QTest::keyClick(&hex, Qt::Key_Return);
        QCOMPARE(shown(3.5), QColor("#c03020"));
        QCOMPARE(shown(9.5), QColor(20, 40, 200));
        QCOMPARE(shown(15.5), QColor("#c03020"));

        user.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(user.project() == imported);
        QCOMPARE(shown(15.5), QColor(120, 120, 120));
    }
};

VX_TEST(AuthoringTest)
#include "authoring_test.moc"
