#include "core/voxel/grid_builder.h"
#include "exporters/common/number_text.h"
#include "exporters/mesh/obj_writer.h"
#include "tests/support/memory_output.h"
#include "tests/support/random_project.h"
#include "tests/support/test_registry.h"

#include <QImage>

using namespace vx;

class ObjWriterTest : public QObject {
    Q_OBJECT

    /// Copies of one red cube.
    static test::MemoryOutput written(std::vector<Instance> instances, const std::string& name, double scale = 1) {
        Project project;
        auto object = namedAsset<Object>("cube");
        GridBuilder grid;
        grid.set({0, 0, 0}, {.shape = Shape::filledWith(16, 1, {test::addPalette(project, {{200, 10, 20}})})});
        object.grid = grid.build();
        const AssetId cube = project.add(object);
        for (Instance& instance : instances) {
            instance.object = cube;
        }
        auto level = namedAsset<Level>("level");
        level.instances = std::move(instances);
        const AssetId id = project.add(level);
        test::MemoryOutput output;
        writeObj(meshForExport(project, sceneOf(project, id), {}).value(), scale, name, output).value();
        return output;
    }

    /// The enclosed volume. NaN if any face disagrees with its normal.
    static double volumeOf(const std::string& obj) {
        std::vector<glm::dvec3> points;
        std::vector<glm::dvec3> normals;
        double volume = 0;
        for (const QString& line : QString::fromStdString(obj).split('\n')) {
            const QStringList words = line.split(' ');
            if (words[0] == "v" || words[0] == "vn") {
                (words[0] == "v" ? points : normals)
                    .emplace_back(words[1].toDouble(), words[2].toDouble(), words[3].toDouble());
            }
            for (int last = 3; words[0] == "f" && last < words.size(); ++last) {
                const auto point = [&](int word) { return points.at(words[word].section('/', 0, 0).toInt() - 1); };
                const glm::dvec3 normal =
                    glm::normalize(glm::cross(point(last - 1) - point(1), point(last) - point(1)));
                const bool agrees = glm::dot(normal, normals.at(words[1].section('/', 2).toInt() - 1)) > 0.999;
                volume += agrees ? glm::determinant(glm::dmat3(point(1), point(last - 1), point(last))) / 6 : qQNaN();
            }
        }
        return volume;
    }

private slots:
    void mirroredAndTurnedInstancesAreRightSideOut() {
        const glm::dquat turn = glm::angleAxis(0.7, glm::dvec3(0.6, 0, 0.8));
        const double volume = volumeOf(
            written({{}, {.position = {5, 0, 0}, .rotation = turn, .scale = {-2, 1, 1}}}, "a.obj", 0.5).files["a.obj"]);
        QVERIFY(std::abs(volume - 3.0 / 8) < 1e-6);
    }

    void aLongFileKeepsItsOrder() {
        std::vector<Instance> instances(1500);
        for (int index = 0; index < std::ssize(instances); ++index) {
            instances[index].position.x = 2 * index;
        }
        QVERIFY(std::abs(volumeOf(written(instances, "a.obj").files["a.obj"]) - 1500) < 1e-6);
    }

    void filesAreLinkedByPlainRelativeNames() {
        auto files = written({{.name = "a\nv 9 9 9"}, {.name = "a\nv 9 9 9"}}, "sub/my model.obj").files;
        QCOMPARE(files.size(), 3U);
        const std::string& obj = files["sub/my model.obj"];
        QVERIFY(obj.contains("\nmtllib my_model.mtl\n") && obj.contains("\no a_v_9_9_9\n") &&
                obj.contains("\no a_v_9_9_9_2\n"));
        QVERIFY(files["sub/my_model.mtl"].contains("\nKd 1 1 1\n") &&
                files["sub/my_model.mtl"].contains("\nmap_Kd my_model.colors.png\n"));
        QCOMPARE(QImage::fromData(QByteArray::fromStdString(files["sub/my_model.colors.png"])).pixelColor(1, 1),
                 QColor(200, 10, 20));
    }

    void smallImagesAreEnlargedSoThatFilteringKeepsThemCrisp() {
        test::Random random(1);
        Project project;
        auto definition = namedAsset<Definition>("brick");
        definition.profile = test::addRandomProfile(project, random, 32);
        const AssetId brick = project.add(definition);
        test::MemoryOutput output;
        writeObj(meshForExport(project, sceneOf(project, brick), {}).value(), 1, "a.obj", output).value();
        const QImage found = QImage::fromData(QByteArray::fromStdString(output.files["a.profile_top.png"]));
        const Texture source = project.images.texture(project.profiles[0].face(FaceSlot::Top)->map(MapKind::Color));
        QCOMPARE(found.size(), QSize(256, 256));
        for (int at = 0; at < 256; ++at) {
            const Color texel = source.texel(at / 8, (255 - at) / 8);
            QCOMPARE(found.pixelColor(at, 255 - at), QColor(texel.r, texel.g, texel.b));
        }
    }

    void numbersReadBackAsWritten() {
        std::array<char, numberRoom> text{};
        const auto decimal = [&](double value) {
            return std::string(text.data(), writeDecimal<8>(text.data(), value));
        };
        QCOMPARE(decimal(-0.03125), "-0.03125");
        QCOMPARE(decimal(-1e-12), "0");
        QCOMPARE(decimal(100), "100");
        QCOMPARE(decimal(0.999999999), "1");
        QVERIFY(test::holdsForSeeds(3000, [&](test::Random& random) {
            const auto whole = static_cast<std::uint64_t>(std::pow(10, random.real(-1, 11)));
            VX_CLAIM(std::string(text.data(), writeWhole(text.data(), whole)) == std::to_string(whole));
            const double value = random.real(-1, 1) * std::pow(10, random.between(-4, 6));
            VX_CLAIM(std::abs(QString::fromStdString(decimal(value)).toDouble() - value) < 6e-9);
        }));
    }
};

VX_TEST(ObjWriterTest)
#include "obj_writer_test.moc"
