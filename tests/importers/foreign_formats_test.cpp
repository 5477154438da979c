#include "app/files/read_file.h"
#include "core/model/instance_tree.h"
#include "core/model/measure.h"
#include "core/model/picking.h"
#include "core/model/surface.h"
#include "core/placement/instances.h"
#include "core/placement/rotations.h"
#include "exporters/common/deflate.h"
#include "importers/common/inflate.h"
#include "tests/importers/samples.h"
#include "tests/support/property.h"
#include "tests/support/test_paths.h"
#include "tests/support/test_registry.h"

using namespace vx;

class ForeignFormatsTest : public QObject {
    Q_OBJECT

    /// What each sample holds. It has no symmetry.
    static test::CellColors flag() {
        return {{{0, 0, 0}, {255, 0, 0}},
                {{1, 0, 0}, {0, 255, 0}},
                {{0, 1, 0}, {0, 0, 255}},
                {{0, 2, 0}, {0, 0, 255}},
                {{0, 0, 1}, {255, 255, 255}}};
    }
    static std::string seed(const std::string& name) {
        return readFile(test::sourceFolder() / "tests/fuzz/seeds" / name).value();
    }
    /// A stored file, or for a bare extension, one that we write.
    static std::string sampleOf(const QString& name) {
        const test::Scratch scratch;
        if (name.contains('/')) {
            return seed(name.toStdString());
        }
        scratch.save(test::projectOfCells(flag()), name.toStdString()).value();
        return scratch.read(name.toStdString());
    }
    static std::string plainName(const QString& name) { return "sample." + name.section('.', -1).toStdString(); }
    static test::CellColors atOrigin(const test::CellColors& cells) {
        const std::array<int, 3> first = cells.begin()->first;
        test::CellColors moved;
        for (const auto& [at, color] : cells) {
            moved[{at[0] - first[0], at[1] - first[1], at[2] - first[2]}] = color;
        }
        return moved;
    }
    static const Instance& named(const GridAsset& asset, std::string_view name) {
        return *std::ranges::find(*asset.instances, name, &Instance::name);
    }

private slots:
    void everyFormatPassesTheKit_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"a.vox", "a.qb", "a.qbt", "a.gox", "a.schem", "a.litematic", "a.nbt", "a.mts",
                                 "editors/tree.qbcl", "editors/layers.vxm", "editors/version4.vxm", "editors/shell.kv6",
                                 "editors/shell.kvx", "cubes/pig.bbmodel"}) {
            QTest::newRow(name) << name;
        }
    }

    /// It opens as what it holds, is known by its content, survives a save, and is refused by name when cut or spoiled.
    void everyFormatPassesTheKit() {
        QFETCH(QString, name);
        const std::string bytes = sampleOf(name);
        const std::string file = plainName(name);
        const test::Scratch scratch;
        VX_REQUIRE(opened, scratch.openBytes(file, bytes));
        QVERIFY(opened.warnings.empty());
        const Project& project = opened.project;
        if (opened.format->kind == ImportKind::Model) {
            QVERIFY(atOrigin(test::cellColors(project)) == flag());
        } else if (!name.endsWith("bbmodel")) {
            const Grid& grid = project.levels[0].grid;
            QVERIFY(grid.bounds() == (Box{{}, {2, 3, 2}}) && grid.blockAt({0, 0, 1}) != nullptr &&
                    grid.blockAt({1, 0, 0}) != nullptr && grid.blockAt({1, 0, 1}) == nullptr);
            QVERIFY(*grid.blockAt({0, 1, 0}) == *grid.blockAt({0, 2, 0}) && project.definitions.size() == 4);
        }
        QCOMPARE(recogniseImportFormat("unnamed", bytes), name.endsWith("kvx") ? nullptr : opened.format);
        QVERIFY(scratch.save(project, "picture.png", {.width = 8, .height = 8}) && scratch.save(project, "one.vxp"));
        QVERIFY(scratch.save(scratch.open("one.vxp").value().project, "two.vxp") &&
                scratch.read("one.vxp") == scratch.read("two.vxp"));

        for (const std::size_t length : {std::size_t{0}, std::size_t{3}, bytes.size() / 2, bytes.size() * 4 / 5}) {
            if (!name.endsWith("vox") || length < 4) { // What follows its voxels is optional.
                VX_REFUSES(scratch.openBytes(file, bytes.substr(0, length)), QString::fromStdString(file));
            }
        }
        const std::string plain = bytes.starts_with("\x1f\x8b") ? inflated(bytes, Deflation::Gzip, 1 << 20) : bytes;
        QVERIFY(test::holdsForSeeds(40, [&](test::Random& random) {
            std::string spoiled = plain;
            spoiled[random.between(0, static_cast<int>(plain.size()) - 1)] =
                static_cast<char>(random.chance(0.5) ? 255 : random.between(0, 255));
            const Result<OpenedFile> read = scratch.openBytes(file, spoiled);
            const bool isSound = read ? scratch.save(read->project, "spoiled.vxp") && scratch.open("spoiled.vxp")
                                      : !read.error().cause.empty();
            VX_CLAIM(isSound);
        }));
    }

    void manyColoursAndFarCellsComeBack() {
        const test::CellColors cells = test::lumpOfCells(4, {290, 5, 19}, 600);
        for (const char* file : {"lump.gox", "lump.qbt"}) {
            const test::Scratch scratch;
            QVERIFY(scratch.save(test::projectOfCells(cells), file));
            QVERIFY2(test::cellColors(scratch.open(file).value().project) == cells, file);
        }
    }

    void namesTreesPivotsAndHiddenPartsAreKept() {
        const test::Scratch scratch;
        const Project tree = scratch.openBytes("a.qbcl", seed("editors/tree.qbcl")).value().project;
        const std::vector<Instance>& nodes = *tree.levels[0].instances;
        QVERIFY(nodes.size() == 3 && nodes[0].name == "props" && nodes[1].depth == 1 && nodes[2].hidden);
        QVERIFY(tree.objects.findByName("flag")->pivot * 16.0 == glm::dvec3(1, 0, 0.5) &&
                nodes[1].position * 16.0 == glm::dvec3(4, 0, -0.5));
        QVERIFY(scratch.save(tree, "b.qbt") && scratch.save(tree, "b.gox"));
        QVERIFY(scratch.open("b.qbt")->project.objects.findByName("flag")->pivot ==
                tree.objects.findByName("flag")->pivot);
        for (const Project& layers :
             {scratch.open("b.gox")->project, scratch.openBytes("a.vxm", seed("editors/layers.vxm"))->project}) {
            const Instance& spare = layers.levels[0].instances->at(1);
            QVERIFY(spare.hidden && layers.findAsset(spare.object)->name == "spare" &&
                    !layers.levels[0].instances->at(0).hidden);
        }
    }

    void aQbtKeepsGroupsWithinGroups() {
        const test::Scratch scratch;
        Project tree = scratch.openBytes("a.qbcl", seed("editors/tree.qbcl")).value().project;
        const std::vector<int> depths{0, 1, 2, 1, 0, 1, 0};
        const std::vector<bool> isGroup{true, true, false, false, true, false, false};
        std::vector<Instance> nodes(depths.size(), tree.levels[0].instances->at(1));
        for (std::size_t place = 0; place < nodes.size(); ++place) {
            nodes[place].id = tree.newId();
            nodes[place].depth = depths[place];
            nodes[place].position.x += static_cast<double>(place);
            if (isGroup[place]) {
                nodes[place].object = AssetId::None;
                nodes[place].position = {0, 1, 0};
            }
        }
        tree.updateGridAsset(tree.levels[0].id, [&](GridAsset& level) { level.instances.toChange() = nodes; });
        QVERIFY(scratch.save(tree, "b.qbt"));
        const Project back = scratch.open("b.qbt").value().project;
        QVERIFY(std::ranges::equal(*back.levels[0].instances, depths, {}, &Instance::depth));
        QVERIFY(test::cellColors(back) == test::cellColors(tree));
    }

    void goxelsShapesAndClonesAreFilledIn() {
        const auto sized = [](const std::string& content) { return test::words({std::ssize(content)}) + content; };
        const auto layer = [&](const std::string& options, const glm::mat4& matrix) {
            return "LAYR" +
                   sized(test::words({0}) + options + sized("mat") +
                         sized({reinterpret_cast<const char*>(&matrix), sizeof(matrix)})) +
                   test::words({0});
        };
        const std::string bytes =
            "GOX " + test::words({2}) +
            layer(sized("shape") + sized("cube") + sized("id") + sized(test::words({7})), glm::mat4(glm::mat3(2))) +
            layer(sized("base_id") + sized(test::words({7})),
                  {{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}, {0, 0, 10, 1}});
        const test::CellColors cells = test::cellColors(test::Scratch().openBytes("a.gox", bytes).value().project);
        QVERIFY(cells.size() == 128 && cells.contains({-2, -2, -2}) && cells.contains({1, 11, 1}));
    }

    void aShellIsFilled() {
        const std::string voxels = std::string("\1\2\3\0\0\0\x10\0\1\2\3\0\3\0\x20\0\1\2\3\0\5\0\x30\0", 24);
        const std::string bytes =
            "Kvxl" + test::words({1, 1, 6, 0, 0, 0, 3}) + voxels + test::words({3}) + std::string("\3\0", 2);
        QCOMPARE(test::cellColors(test::Scratch().openBytes("a.kv6", bytes).value().project).size(), 5U);
    }

    void decompressionIsBounded() {
        const std::string zeros = deflated(std::string(1 << 20, '\0'));
        const std::string matrix = test::words({0, 0, 0, 0, 1, 1, 1, 0, 0, 0, 2, 2, 2, std::ssize(zeros)}) + zeros;
        const std::string head =
            std::string("QB 2\1\0", 6) + test::words({0, 0, 0}) + "COLORMAP" + test::words({0}) + "DATATREE";
        VX_REFUSES(test::Scratch().openBytes("a.qbt", head + test::words({0, std::ssize(matrix)}) + matrix),
                   "more than the limit of 32 bytes");
        VX_REFUSES(test::Scratch().openBytes("a.mts", std::string("MTSM\0\2\xff\xff\xff\xff\xff\xff", 12)),
                   "larger than the limit");
    }

    void aBlockbenchModelHasItsPartsTexelsAndClip() {
        const Project project = test::Scratch().openBytes("pig.bbmodel", seed("cubes/pig.bbmodel")).value().project;
        const Object& pig = *project.objects.findByName("pig");
        QVERIFY(named(pig, "saddle").hidden && named(pig, "snout").depth == 2);
        // One cell shows an eye in front, and skin at its side.
        const auto seen = [&](glm::dvec3 from, glm::dvec3 way) {
            const auto hit = pick(project, pig.id, {from / 16.0, way}).value();
            const BlockResolver resolver(project);
            const FaceLook look =
                faceLook(resolver.resolve({.definition = hit.definition}), ownMaterial, hit.cell.y, hit.face);
            return surfaceColor(look, colorTexture(project, look),
                                imagePoint(look, hit.face, (glm::dvec3(hit.cell) + 0.5) / 16.0));
        };
        QCOMPARE(seen({2.5, 11.5, -40}, {0, 0, 1}), (Color{0, 0, 0}));
        QCOMPARE(seen({1.5, 11.5, -40}, {0, 0, 1}), Color{});
        QVERIFY(seen({40, 11.5, -9.5}, {-1, 0, 0}).r > 200);

        const auto at = [&](double time, const char* name) {
            return named(*posed(project, pig.id, "walk", time).objects.find(pig.id), name).pose();
        };
        const auto isTurned = [](const Pose& pose, glm::dvec3 degrees) {
            return std::abs(glm::dot(pose.rotation, fromEulerAngles(degrees))) > 0.9999;
        };
        // Before version 5, Blockbench has x and y the other way round. A whole turn is not cut short.
        QVERIFY(isTurned(at(0, "leg b"), {-30, 0, 0}) && isTurned(at(0.25, "head"), {0, -90, 0}));
        QCOMPARE(at(0.5, "head").position.x * 16, -2.0);
    }

    void aBlockbenchTextureIsNeverReadFromOutsideItsFolder() {
        const test::Scratch scratch;
        scratch.write("private.png", readFile(test::frozenFile("art/tiles.png")).value());
        std::filesystem::create_directory(scratch.path("models"));
        VX_REQUIRE(opened,
                   scratch.openBytes("models/a.bbmodel",
                                     R"({"meta": {}, "textures": [{"name": "t", "relative_path": "../private.png"}],
            "elements": [{"from": [0, 0, 0], "to": [1, 1, 1], "faces": {"up": {"texture": 0}}}, {"type": "mesh"}]})"));
        QVERIFY(opened.warnings.size() == 2 && opened.warnings[0].contains("outside") &&
                opened.warnings[1].contains("mesh"));
    }
};

VX_TEST(ForeignFormatsTest)
#include "foreign_formats_test.moc"
