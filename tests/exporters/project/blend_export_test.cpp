#include "app/files/export_files.h"
#include "app/files/open_file.h"
#include "app/files/save_png.h"
#include "core/material/blend.h"
#include "tests/support/layered_sample.h"
#include "tests/support/test_paths.h"
#include "tests/support/test_registry.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

using namespace vx;

class BlendExportTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    test::LayeredSample sample_ = test::LayeredSample::fiveLayers();
    std::map<QString, QImage> images_;

    QByteArray bytesOf(const QString& name) const {
        QFile file(folder_.filePath(name));
        file.open(QIODevice::ReadOnly);
        return file.readAll();
    }
    std::filesystem::path pathOf(const QString& name) const { return folder_.filePath(name).toStdString(); }

    /// The nearest texel of a repeating image.
    glm::dvec3 texelOf(const QString& link, glm::dvec2 point) {
        const QImage& image = images_.try_emplace(link, folder_.filePath(link)).first->second;
        const glm::ivec2 at = glm::fract(point) * glm::dvec2(image.width(), image.height());
        const QColor color = image.pixelColor(at.x, at.y);
        return {color.red(), color.green(), color.blue()};
    }

    /// What an engine would draw on top of the ground, from the JSON and its files alone.
    glm::dvec3 engineColor(const QJsonObject& blend, const QJsonObject& chunk, glm::dvec2 point) {
        const auto detail = [&](const char* name) { return texelOf(chunk[name].toString(), point / 16.0); };
        const auto slice = [&](const QJsonValue& row) {
            return texelOf(blend["slices"]["color"][row["top"].toInt()].toString(), point * row["tiling"].toDouble());
        };
        const auto layer = [&](const char* name) {
            return slice(blend["layers"][static_cast<int>(detail(name).r + 256 * detail(name).g)]);
        };
        const glm::dvec3 mixed = glm::mix(glm::mix(layer("Layer0"), layer("Layer1"), detail("LerpAlphaA").r / 255),
                                          layer("Layer2"), detail("LerpAlphaB").r / 255);
        return glm::min(
            mixed * glm::mix(glm::dvec3(1), slice(blend["detail"]) / 128.0, blend["detail"]["strength"].toDouble()),
            255.0);
    }

    /// The texel of the OBJ's texture that lies at a point on top of the ground.
    glm::dvec3 bakedColor(glm::dvec2 point) {
        std::vector<glm::dvec3> positions;
        std::vector<glm::dvec2> texturePoints;
        const QString texture = QString(bytesOf("field.mtl")).section("map_Kd ", 1).section('\n', 0, 0);
        for (const QByteArray& line : bytesOf("field.obj").split('\n')) {
            const QByteArrayList words = line.split(' ');
            if (words[0] == "v") {
                positions.emplace_back(words[1].toDouble(), words[2].toDouble(), words[3].toDouble());
            } else if (words[0] == "vt") {
                texturePoints.emplace_back(words[1].toDouble(), 1 - words[2].toDouble());
            }
            const auto index = [&](int corner, int part) { return words[corner + 1].split('/')[part].toInt() - 1; };
            const auto onTop = [&](int corner) { return positions[index(corner, 0)].y == 1; };
            if (words[0] == "f" && onTop(0) && onTop(1) && onTop(2)) {
                // The top is one rectangle, so any three of its corners give its whole mapping.
                const auto ground = [&](int corner) {
                    return glm::dvec2(positions[index(corner, 0)].x, positions[index(corner, 0)].z);
                };
                const auto mapped = [&](int corner) { return texturePoints[index(corner, 1)]; };
                const glm::dvec2 along =
                    glm::inverse(glm::dmat2(ground(1) - ground(0), ground(2) - ground(0))) * (point - ground(0));
                return texelOf(texture, mapped(0) + glm::dmat2(mapped(1) - mapped(0), mapped(2) - mapped(0)) * along);
            }
        }
        return glm::dvec3(-1);
    }

private slots:
    void initTestCase() {
        // The export copies image files, so the sample's must be on the disk.
        const Project inMemory = sample_.project;
        for (const Profile& profile : inMemory.profiles.all()) {
            sample_.project.profiles.update(profile.id, [&](Profile& moved) {
                if (auto& face = moved.face(FaceSlot::Side)) {
                    std::string& path = face->map(MapKind::Color).path;
                    const ImageFile file = *inMemory.images.find(path);
                    path.insert(0, folder_.path().toStdString());
                    sample_.project.images.put(path, file);
                    QVERIFY(savePng(*file.pixels, path));
                }
            });
        }
        sample_.change([](Layering& layering) { layering.layers[3].rule = LayerRule{.lowest = 2.5, .coverage = 0.5}; });
        QVERIFY(exportLevels(sample_.project, pathOf(""), {}));
    }

    void theDetailTexturesAndSlicesGiveTheBakedTexture() {
        const QJsonObject blend = QJsonDocument::fromJson(bytesOf("field.json"))["levels"][0]["blends"][0].toObject();
        QCOMPARE(blend["density"].toInt(), 16);
        const auto meeting = ColumnWeights(sample_.weights(), {sample_.material, 1, 0}, 5).at({0, 2});
        QVERIFY(meeting.dropped > 40);
        QCOMPARE(sample_.weights()->at({sample_.material, 1, 0})->size(), 4U);
        int compared = 0;
        for (const QJsonValue chunk : blend["chunks"].toArray()) {
            for (int at = 0; at < 96 * 64 && chunk["chunk"][1] == 0; ++at) {
                const glm::dvec2 point = (glm::dvec2(glm::ivec2(13 * 16 + at % 96, at / 96)) + 0.5) / 16.0;
                if (chunk["chunk"][0] == (point.x < 16 ? 0 : 1)) {
                    const glm::dvec3 error = glm::abs(engineColor(blend, chunk.toObject(), point) - bakedColor(point));
                    QVERIFY2(std::max({error.r, error.g, error.b}) <= 0.51, qPrintable(QString::number(at)));
                    ++compared;
                }
            }
        }
        QCOMPARE(compared, 96 * 64);
    }

    void parametersAreBlendedIntoTextures() {
        const QJsonValue blend = QJsonDocument::fromJson(bytesOf("field.json"))["levels"][0]["blends"][0];
        QCOMPARE(blend["parameters"][0].toObject(), (QJsonObject{{"name", "wetness"}, {"low", 0}, {"high", 3}}));
        const QJsonValue chunk = blend["chunks"].toArray().last();
        QCOMPARE(chunk["chunk"].toArray(), (QJsonArray{1, 0}));
        const glm::dvec2 point(1.03125, 0.53125);
        const glm::dvec3 word = texelOf(chunk["parameters"][0].toString(), point / 16.0);
        const double expected =
            ColumnWeights(sample_.weights(), {sample_.material, 1, 0}, 5).at(point).mixed([](int layer) {
                return layer == 2 ? 3.0 : 0.0;
            });
        QVERIFY(expected > 1 && std::abs(3 * (word.r + 256 * word.g) / 65535 - expected) < 1e-4);
    }

    void layersAndWeightsAreSavedExactly() {
        QVERIFY(exportFile(sample_.project, pathOf("first.vxp"), {}));
        const Project opened = openFile(pathOf("first.vxp")).value().project;
        QVERIFY(std::ranges::equal(*opened.levels[0].weights | std::views::values,
                                   *sample_.weights() | std::views::values));
        QVERIFY(opened.profiles.findByName("terrain")->layering->layers[3].rule->lowest == 2.5);
        QVERIFY(exportFile(opened, pathOf("second.vxp"), {}));
        QCOMPARE(bytesOf("second.vxp"), bytesOf("first.vxp"));
        QVERIFY(openFile(pathOf("field.json")).value().project.levels[0].unknown.empty());

        QFile damaged(folder_.filePath("damaged.vxp"));
        QVERIFY(damaged.open(QIODevice::WriteOnly) &&
                damaged.write(
                    bytesOf("first.vxp").replace(R"("layer": 4)", R"("layer": 5)").replace("layerProfile", "other")) >
                    0);
        damaged.close();
        const Result<OpenedFile> refused = openFile(pathOf("damaged.vxp"));
        QVERIFY(!refused && refused.error().message().contains("has no layer 5"));
    }

    void theCommandLinePacksMaps() {
        QVERIFY(savePng(Image(2, 2, {40, 40, 40}), pathOf("smooth.png")));
        const auto pack = [&](const QString& target, const QString& channels) {
            return QProcess::execute(test::qtPath(test::programPath("voxchisel-cli")),
                                     {"pack", folder_.filePath(target), "--smoothness", folder_.filePath("smooth.png"),
                                      "--channels", channels});
        };
        QCOMPARE(pack("packed.png", "roughness,occlusion,smoothness"), 0);
        QCOMPARE(QImage(folder_.filePath("packed.png")).pixelColor(1, 1), QColor(215, 255, 40));
        QCOMPARE(pack("packed.png", "roughness,shine,zero"), 2);
        QCOMPARE(pack("smooth.png", "one,one,one"), 1);
    }
};

VX_TEST(BlendExportTest)
#include "blend_export_test.moc"
