#include "app/files/model_files.h"
#include "core/exchange/vox_material.h"
#include "importers/voxels/qb_reader.h"
#include "importers/voxels/vox_reader.h"
#include "tests/importers/samples.h"
#include "tests/support/property.h"
#include "tests/support/test_registry.h"

#include <numeric>

using namespace vx;
using test::words;

class VoxelReadersTest : public QObject {
    Q_OBJECT

    static std::string chunk(const std::string& id, const std::string& body) {
        return id + words({std::ssize(body), 0}) + body;
    }
    static std::string pairs(const std::map<std::string, std::string>& entries = {}) {
        std::string bytes = words({std::ssize(entries)});
        for (const auto& [key, value] : entries) {
            bytes.append(words({std::ssize(key)})).append(key).append(words({std::ssize(value)})).append(value);
        }
        return bytes;
    }
    static std::string vox(const std::string& chunks) {
        return "VOX " + words({150}) + "MAIN" + words({0, std::ssize(chunks)}) + chunks;
    }
    /// 3 x 4 x 5, with one voxel of colour 1 at (2, 0, 1) unless told otherwise.
    static std::string model(std::int64_t voxel = 0x01010002) {
        return chunk("SIZE", words({3, 4, 5})) + chunk("XYZI", words({1, voxel}));
    }
    static std::string transform(int node, int child, const std::string& frame = pairs(),
                                 const std::string& own = pairs()) {
        return chunk("nTRN", words({node}) + own + words({child, -1, 0, 1}) + frame);
    }
    static std::string shape(int node, int number) {
        return chunk("nSHP", words({node}) + pairs() + words({1, number}) + pairs());
    }
    static std::string matrix(const std::string& name, std::initializer_list<std::int64_t> rest) {
        return static_cast<char>(name.size()) + name + words(rest);
    }
    static Result<Imported> fromVox(const std::string& chunks) { return readVox({vox(chunks), "m"}); }
    static std::array<int, 3> onlyCell(const Imported& imported) {
        return test::cellColors(imported.project).begin()->first;
    }

private slots:
    void everyOrientationFollowsTheFormula() {
        for (int code = 0; code < 128; ++code) {
            const std::array columns{code & 3, code >> 2 & 3, 3 - (code & 3) - (code >> 2 & 3)};
            const auto read = fromVox(
                model() + transform(0, 1, pairs({{"_r", std::to_string(code)}, {"_t", "10 -20 30"}})) + shape(1, 0));
            if (!std::ranges::is_permutation(columns, std::array{0, 1, 2})) {
                VX_REFUSES(read, "rotation");
                continue;
            }
            const glm::dvec3 local(2.5 - 1, 0.5 - 2, 1.5 - 2);
            glm::dvec3 placed(10, -20, 30);
            for (int row = 0; row < 3; ++row) {
                placed[row] += local[columns[row]] * ((code >> (4 + row) & 1) != 0 ? -1 : 1);
            }
            const glm::ivec3 cell(glm::floor(placed));
            QCOMPARE(onlyCell(*read), (std::array{cell.x, cell.z, -cell.y - 1}));
        }
    }

    void keepsNamesHiddenPartsAndUnplacedModels() {
        VX_REQUIRE(read, fromVox(model() + model() +
                                 transform(0, 1, pairs(), pairs({{"_name", "\xE9p\xE9\x65"}, {"_hidden", "1"}})) +
                                 shape(1, 1)));
        QCOMPARE(read.project.objects.size(), 2);
        QCOMPARE(read.project.objects[1].name, "épée");
        QVERIFY(read.project.levels[0].instances->at(0).hidden);
        QVERIFY(test::cellColors(read.project).empty());
    }

    void readsMaterialsAndTheDefaultPalette() {
        const auto material = [](int index, const std::map<std::string, std::string>& entries) {
            return chunk("MATL", words({index}) + pairs(entries));
        };
        VX_REQUIRE(read, fromVox(model() + material(1, {{"_type", "_glass"}, {"_trans", "0.25"}}) +
                                 material(2, {{"_type", "_blend"}}) +
                                 material(3, {{"_type", "_metal"}, {"_weight", "0.5"}, {"_rough", "0.2"}}) +
                                 material(4, {{"_type", "_emit"}, {"_emit", "1"}})));
        const std::vector<PaletteColor>& colors = read.project.palettes[0].colors;
        QCOMPARE(colors[0].finish.opacity, 0.75);
        QCOMPARE(colors[1].finish.opacity, 1.0);
        QCOMPARE(colors[2].finish, (Finish{.metallic = 0.5, .smoothness = 0.8}));
        QCOMPARE(colors[3].finish.emission, 1.0);
        QCOMPARE(colors[1].color, (Color{255, 255, 204}));
        QCOMPARE(colors[254].color, (Color{17, 17, 17}));
    }

    void readsPowerRefractionCloudsAndOldMaterials() {
        const auto bits = [](float value) { return std::bit_cast<std::uint32_t>(value); };
        VX_REQUIRE(read,
                   fromVox(model() +
                           chunk("MATL",
                                 words({1}) +
                                     pairs({{"_type", "_emit"}, {"_emit", "0.5"}, {"_flux", "3"}, {"_rough", "0.1"}})) +
                           chunk("MATL", words({2}) + pairs({{"_type", "_glass"}, {"_ior", "0.33"}})) +
                           chunk("MATL", words({3}) + pairs({{"_type", "_media"}, {"_d", "0.03"}})) +
                           chunk("MATT", words({4, 2, bits(0.25F), 0b1010, bits(0.4F), bits(0.6F)})) +
                           chunk("MATT", words({5, 3, bits(0.5F), 0b10100000, bits(2)}))));
        const std::vector<PaletteColor>& colors = read.project.palettes[0].colors;
        QCOMPARE(colors[0].finish, (Finish{.emission = 0.5, .emissionPower = 8}));
        QCOMPARE(colors[1].finish.refraction, 1.33);
        QCOMPARE(colors[2].finish.cloud, 0.03);
        QCOMPARE(colors[3].finish, (Finish{.opacity = 0.75, .smoothness = 0.6, .refraction = 1.6}));
        QCOMPARE(colors[4].finish, (Finish{.emission = 0.5, .emissionPower = 4}));
    }

    void indicesAndMaterialsAreWrittenBackAsTheyWereRead() {
        const std::string lamp = chunk(
            "MATL",
            words({57}) + pairs({{"_type", "_emit"}, {"_weight", "0.505263"}, {"_flux", "2.92783"}, {"_ldr", "0.6"}}));
        std::string order(256, '\0');
        std::iota(order.rbegin() + 1, order.rend(), 1);
        const std::string voxels = chunk("XYZI", words({3, 0x09000000, 0x39000001, 0x79000002}));
        const test::Scratch scratch;
        scratch.write("twins.vox", vox(chunk("SIZE", words({3, 1, 1})) + voxels +
                                       chunk("RGBA", std::string(1024, 'x')) + chunk("IMAP", order) + lamp));
        VX_REQUIRE(opened, scratch.open("twins.vox"));
        VX_REQUIRE(model, openModel(scratch.path("twins.vox")));
        VX_REQUIRE(imported, importModel({}, model.file, {}));
        QVERIFY(scratch.save(imported.project, "game.vxp"));
        for (const Project& project : {opened.project, scratch.open("game.vxp")->project}) {
            QVERIFY(scratch.save(project, "copy.vox"));
            QVERIFY(scratch.read("copy.vox").contains(voxels) && scratch.read("copy.vox").contains(lamp));
        }
        QVERIFY(scratch.save(opened.project, "copy.vox"));
        QVERIFY(scratch.read("copy.vox").contains(chunk("IMAP", order)));
    }

    void anEditedFinishChangesOnlyItsOwnKeysAndReadsBack() {
        const VoxPairs read{{"_type", "_glass"}, {"_weight", "0.515789"}, {"_rough", "0.463158"}, {"_spec", "0.5"}};
        Finish polished = finishOfVoxMaterial(read);
        polished.smoothness = 0.75;
        QCOMPARE(voxMaterialOf(polished, read), (VoxPairs{read[0], read[1], {"_rough", "0.25"}, read[3]}));
        QVERIFY(test::holdsForSeeds(300, [](test::Random& random) {
            VoxPairs material;
            for (int edit = 0; edit < 4; ++edit) {
                const auto maybe = [&] { return random.chance(0.5) ? random.between(1, 8) / 10.0 : 0; };
                Finish finish{random.chance(0.5) ? random.between(1, 9) / 10.0 : 1, maybe(), maybe(), maybe()};
                finish.emissionPower = finish.emission > 0 ? random.between(1, 20) : 1;
                finish.refraction = finish.opacity < 1 ? random.between(10, 25) / 10.0 : finish.refraction;
                finish.cloud = finish.opacity < 1 && finish.emission + finish.metallic == 0 ? maybe() : 0;
                material = voxMaterialOf(finish, material);
                VX_CLAIM(finishOfVoxMaterial(material) == finish);
            }
        }));
    }

    void keepsVoxelsOutsideTheSizeAndWarns() {
        VX_REQUIRE(read, fromVox(model(0x0100FF00)));
        QCOMPARE(onlyCell(read), (std::array{-1, -2, -254}));
        QCOMPARE(read.warnings.size(), 1);
    }

    void refusesDamagedScenes() {
        VX_REFUSES(fromVox(model() + transform(0, 0)), "contains itself");
        VX_REFUSES(fromVox(model() + transform(0, 1) + shape(1, 7)), "model 7");
        VX_REFUSES(fromVox(chunk("TDCZ", "")), "not a MagicaVoxel");
        VX_REFUSES(readVox({"\1\2\3\4 Voxlap"}), "not a MagicaVoxel");
        std::string doubling = model() + shape(60, 0);
        for (int node = 0; node < 60; ++node) {
            doubling += chunk("nGRP", words({node}) + pairs() + words({2, node + 1, node + 1}));
        }
        VX_REFUSES(fromVox(doubling), "limit");
    }

    void qbOrientationAndMagicaVoxelsException() {
        const std::initializer_list<std::int64_t> oneOfTwo{1, 1, 2, 0, 0, 0, 0, 0x01030201};
        const auto cellOf = [&](int flag, const std::string& name, bool mirror) {
            return onlyCell(*readQb({words({257, 0, flag, 0, 0, 1}) + matrix(name, oneOfTwo)},
                                    {.arguments = {{"mirror", mirror}}}))[2];
        };
        QCOMPARE(cellOf(0, "a", false), 1);
        QCOMPARE(cellOf(1, "a", false), -2);
        QCOMPARE(cellOf(1, "", false), 1);
        QCOMPARE(cellOf(1, "", true), -2);
    }

    void qbQuirksLoad() {
        const std::string nothing = matrix("void", {0, 0, 0, 0x7FFFFFFF, 0x80000000, 0x7FFFFFFF});
        VX_REQUIRE(read, readQb({words({257, 1, 0, 1, 0, 3}) + nothing +
                                 matrix("a", {4, 1, 1, 5, 0, 0, 2, 3, 0xFF030201, 6})}));
        QCOMPARE(test::cellColors(read.project).size(), 3);
        QCOMPARE(test::cellColors(read.project).at({7, 0, 0}), (Color{3, 2, 1}));
        QCOMPARE(read.warnings.size(), 1);
        VX_REFUSES(readQb({words({257, 0, 0, 1, 0, 1}) + matrix("a", {2, 1, 1, 0, 0, 0, 2, 3, -1, 6})}), "more voxels");
        VX_REFUSES(readQb({words({257, 0, 0, 0, 0, 1}) + matrix("a", {4096, 4096, 4096, 0, 0, 0})}), "ends inside");
    }

    void damageNeverCrashesAndTruncationIsAlwaysNoticed() {
        const test::Scratch scratch;
        for (const std::string name : {"a.vox", "a.qb", "a.vxp"}) {
            QVERIFY(scratch.save(test::projectOfCells(test::lumpOfCells(1, {3, 4, 5})), name));
            const std::string whole = scratch.read(name);
            const auto read = findImportFormat(name)->read;
            QVERIFY(test::holdsForSeeds(200, [&](test::Random& random) {
                std::string bytes = whole;
                const int last = static_cast<int>(bytes.size()) - 2;
                VX_CLAIM(!read({std::string_view(bytes).substr(0, random.between(0, last))}, {}, {}));
                bytes[random.between(0, last)] = static_cast<char>(random.between(0, 255));
                const Result<Imported> damaged = read({bytes}, {}, {});
                VX_CLAIM((damaged || !damaged.error().cause.empty()));
            }));
        }
    }
};

VX_TEST(VoxelReadersTest)
#include "voxel_readers_test.moc"
