#include "app/files/read_file.h"
#include "app/files/save_project.h"
#include "core/base/refusal.h"
#include "core/edit/cell_editor.h"
#include "core/json/json_value.h"
#include "core/model/instance_tree.h"
#include "core/model/measure.h"
#include "core/voxel/grid_builder.h"
#include "importers/project/project_reader.h"
#include "tests/importers/samples.h"
#include "tests/support/random_project.h"
#include "tests/support/test_registry.h"

#include <nlohmann/json.hpp>

using namespace vx;

class ProjectReaderTest : public QObject {
    Q_OBJECT

private slots:
    void frozenFilesOpen();
    void frozenPartsOpenAndMove();
    void frozenPaintAndReferencesOpen();
    void savingKeepsTheBytesAndEveryUnknownField();
    void regionsKeepTheirUnknownFields();
    void weightsKeepTheirUnknownFields();
    void randomProjectsSurviveSaving();
    void regionsOfAnySizeFillTheRightBlocks();
    void textAsPeopleSaveItReadsAlike();
    void errorsNameThePlaceAndTheCause();
    void theJsonReaderAgreesWithAnotherOne();
};

#ifndef Q_MOC_RUN // It cannot read these raw strings.

namespace {

std::string sample() {
    return *readFile(test::frozenFile("saved.vxp", 2));
}
Result<Imported> fromText(const std::string& text) {
    return readProject({text, "p", "/game/p.vxp"});
}
Result<Imported> withFields(const std::string& fields) {
    return fromText(R"({"format": "voxchisel", "version": 1, "settings": {"resolution": 4},)"
                    "\n" +
                    fields + "}");
}
std::string replaced(const std::string& text, const char* from, const char* to) {
    return QByteArray::fromStdString(text).replace(from, to).toStdString();
}

} // namespace

void ProjectReaderTest::frozenFilesOpen() {
    for (const char* name : {"project.vxp", "saved.vxp", "export/meadow.json"}) {
        VX_REQUIRE(opened, openFile(test::frozenFile(name)));
        const Project& project = opened.project;
        QVERIFY(opened.warnings.empty());
        QCOMPARE(countFilledCells(project, sceneOf(project, project.levels[0].id)), 6 * 64 + 32 + 64 + 5);
        QCOMPARE(project.settings.blockSize, 0.5);
        QCOMPARE(project.palettes[0].colors[1].finish, (Finish{0.5, 0.25, 1, 0.75}));
        QCOMPARE(project.levels[0].grid.blockAt({-1, 1, 0})->turn, 1);
        const InstanceTree tree(&project.levels[0]);
        QVERIFY(tree.isGroup(0) && tree[0].name == "rocks" && tree.childrenOf(0).size() == 1 && tree.size() == 4);
        QVERIFY(tree.poseInAsset(1).position == glm::dvec3(0.5, 1, 0.5) && tree[1].scale.x == -1 && tree[1].locked);
        QVERIFY(!project.definitions.findByName("fern")->solid);
        QCOMPARE(project.images.texture(project.profiles[0].face(FaceSlot::Top)->map(MapKind::Color)).texel(0, 0),
                 (Color{80, 150, 50}));
    }
}

void ProjectReaderTest::frozenPartsOpenAndMove() {
    VX_REQUIRE(opened, openFile(test::frozenFile("parts.vxp", 2)));
    const Project& project = opened.project;
    const AssetId mill = project.objects.findByName("mill")->id;
    QVERIFY(opened.warnings.empty());
    QCOMPARE(countFilledCells(project, sceneOf(project, project.levels[0].id)), 64 + 4 + 2);
    const InstanceTree turning(posed(project, mill, "turn", 0.5), mill);
    QVERIFY(glm::distance(turning.poseInAsset(1).position, glm::dvec3(0.25, 1, 1)) < 1e-6);
    QCOMPARE(project.objects.find(turning[1].object)->name, "long flag");
    QCOMPARE(inkAt(project, project.objects.findByName("flag")->grid, {0, 0, 0})->value, 2);

    const test::Scratch scratch;
    QVERIFY(saveProject(project, scratch.path("out.vxp")));
    QCOMPARE(scratch.read("out.vxp"), *readFile(test::frozenFile("parts.vxp", 2)));
    QCOMPARE(QByteArray::fromStdString(scratch.read("out.vxp")).count("\"future\""), 4);
}

void ProjectReaderTest::frozenPaintAndReferencesOpen() {
    VX_REQUIRE(opened, openFile(test::frozenFile("recovered.vxp", 2)));
    const test::Scratch scratch;
    QVERIFY(opened.warnings.empty() && saveProject(opened.project, scratch.path("again.vxp")));
    for (const Project& project : {opened.project, scratch.open("again.vxp")->project}) {
        const ReferenceImage& reference = project.objects[0].references.at(0);
        QVERIFY(reference.axis == 0 && reference.centre.z == 2 && reference.height == 3 && reference.opacity == 0.25 &&
                reference.unknown.size() == 1);
        QVERIFY(project.images.texture(project.profiles[0].face(FaceSlot::Side)->map(MapKind::Color)).texel(0, 0) ==
                Color({128, 128, 255}));
    }
}

void ProjectReaderTest::savingKeepsTheBytesAndEveryUnknownField() {
    const test::Scratch scratch;
    for (const auto& path :
         {test::frozenFile("project.vxp"), test::frozenFile("saved.vxp"), test::frozenFile("saved.vxp", 2)}) {
        VX_REQUIRE(opened, scratch.openBytes("in.vxp", *readFile(path)));
        QVERIFY(saveProject(opened.project, scratch.path("out.vxp")));
        QCOMPARE(scratch.read("out.vxp"), sample());
    }
    QCOMPARE(QByteArray::fromStdString(sample()).count("\"future\""), 20);
    QVERIFY(sample().contains("12345678901234567890"));
}

void ProjectReaderTest::regionsKeepTheirUnknownFields() {
    const test::Scratch scratch;
    VX_REQUIRE(read, withFields(R"("levels": [{"name": "l", "grid": {"key": [{}], "regions": [
        {"origin": [15, 0, 0], "size": [2, 1, 2], "runs": [1, 0, 3, 1], "future": 1.50},
        {"origin": [0, 0, 0], "size": [1, 1, 1], "runs": [1, 1]},
        {"origin": [0, 9, 0], "size": [1000000, 1000000, 1000000], "runs": [1, 1, 999999999999999999, 0], "sky": 2}]}}])"));
    QVERIFY(read.warnings.empty());
    Project project = read.project;
    project.levels.update(project.levels[0].id, [](Level& level) {
        GridBuilder grid(level.grid);
        grid.set({15, 0, 0}, {.turn = 1});
        level.grid = grid.build();
    });
    QVERIFY(saveProject(project, scratch.path("a.vxp")));
    const std::string saved = scratch.read("a.vxp");
    QVERIFY(saved.contains(
        R"("origin": [15, 0, 0], "size": [2, 1, 2], "blocks": [{"turn": 1}, {}], "runs": [1, 1, 3, 2], "future": 1.50)"));
    QVERIFY(saved.contains(R"("runs": [1, 1, 999999999999999999, 0], "sky": 2)"));
    VX_REQUIRE(again, fromText(saved));
    QVERIFY(again.project == project);
}

void ProjectReaderTest::weightsKeepTheirUnknownFields() {
    const test::Scratch scratch;
    const std::string entry = R"({"material": "p", "chunk": [0, 3], "layer": 1, "runs": [1024, 7], "future": 1})";
    VX_REQUIRE(read,
               withFields(R"("profiles": [{"name": "p", "layers": [{}, {}]}], "levels": [{"name": "l", "weights": [)" +
                          entry + "]}]"));
    QVERIFY(saveProject(read.project, scratch.path("a.vxp")));
    QVERIFY(scratch.read("a.vxp").contains(entry.substr(1, entry.size() - 2)));
}

void ProjectReaderTest::randomProjectsSurviveSaving() {
    const test::Scratch scratch;
    QVERIFY(test::holdsForSeeds(6, [&](test::Random& random) {
        const Project project = test::randomProject(random, 8);
        VX_CLAIM(saveProject(project, scratch.path("a.vxp")).has_value());
        const auto opened = scratch.open("a.vxp");
        VX_CLAIM(test::errorOf(opened).toStdString() == "no error");
        const Project& again = opened->project;
        VX_CLAIM(saveProject(again, scratch.path("b.vxp")).has_value());
        VX_CLAIM(scratch.read("a.vxp") == scratch.read("b.vxp"));
        VX_CLAIM(test::cellColors(again) == test::cellColors(project));
    }));
}

void ProjectReaderTest::regionsOfAnySizeFillTheRightBlocks() {
    QVERIFY(test::holdsForSeeds(20, [](test::Random& random) {
        const glm::ivec3 low(random.between(-20, 5), random.between(-20, 5), random.between(-20, 5));
        const Box box{low, low + glm::ivec3(random.between(1, 36), random.between(1, 36), random.between(1, 36))};
        std::vector<int> runs{0, 0};
        GridBuilder expected;
        const double change = random.chance(0.5) ? 0.1 : 0.0002;
        box.forEach([&](glm::ivec3 at) {
            if (runs.size() == 2 || random.chance(change)) {
                runs.insert(runs.end(), {0, random.between(0, 2)});
            }
            ++runs[runs.size() - 2];
            if (runs.back() != 0) {
                expected.set(at, {.turn = static_cast<std::uint8_t>(runs.back())});
            }
        });
        const nlohmann::json region{
            {"origin", {low.x, low.y, low.z}}, {"size", {box.size().x, box.size().y, box.size().z}}, {"runs", runs}};
        const auto read =
            withFields(R"("levels": [{"name": "l", "grid": {"key": [{"turn": 1}, {"turn": 2}], "regions": [)" +
                       region.dump() + "]}}]");
        VX_CLAIM(read.value().project.levels[0].grid == expected.build());
    }));
}

void ProjectReaderTest::textAsPeopleSaveItReadsAlike() {
    const Project clean = fromText(sample())->project;
    const QString text = QString::fromStdString(sample());
    const std::string wide(reinterpret_cast<const char*>(text.utf16()), 2 * text.size());
    for (const std::string& variant :
         {"\xEF\xBB\xBF" + sample(), "\xFF\xFE" + wide, wide, replaced(sample(), "\n", "\r\n"),
          replaced(sample(), "art/", R"(.\\art\\)"), replaced(sample(), "#4f7a3a", "#4F7A3A"),
          replaced(sample(), "[16, 0,", "[16.0, 0e0,")}) {
        VX_REQUIRE(read, fromText(variant));
        QVERIFY(read.project == clean);
    }
}

void ProjectReaderTest::errorsNameThePlaceAndTheCause() {
    VX_REFUSES(withFields(R"("shapes": [{"name": "s", "cells": [60, 0, "many", 0]}])"),
               "line 2, column 43 (shapes[0].cells[2]): expected a number");
    VX_REFUSES(withFields(R"("shapes": [{"name": "s", "cells": [63, 0]}])"), "63 cells, not 64");
    VX_REFUSES(withFields(R"("shapes": [{"name": "s", "cells": [64, 1]}])"), "cells[1]): there is no palette colour 1");
    VX_REFUSES(withFields(R"("definitions": [{"name": "d", "shape": "pillar"}])"), "no shape named \"pillar\"");
    VX_REFUSES(withFields(R"("levels": [{"name": "a"}, {"name": "a"}])"), "already named");
    VX_REFUSES(withFields(R"("levels": [], "levels": [])"), "given twice");
    VX_REFUSES(withFields(R"("levels": [{"name": "a"},])"), "no comma before");
    VX_REFUSES(withFields("<<<<<<< HEAD\n"), "line 2, column 1: the file has git conflict markers");
    VX_REFUSES(withFields("\"deep\": " + std::string(100000, '[')), "nested");
    VX_REFUSES(fromText(replaced(sample(), "\"version\": 2", "\"version\": 3")), "format version 3");
    const auto regions = [](const std::string& list) {
        return withFields(R"("levels": [{"name": "l", "grid": {"key": [{}], "regions": [)" + list + "]}}]");
    };
    VX_REFUSES(regions(R"({"size": [2, 1, 1], "runs": [2, 1]}, {"size": [1, 1, 1], "runs": [1, 1]})"), "overlaps");
    VX_REFUSES(regions(R"({"size": [1000000, 1, 1000000], "runs": [1000000000000, 1]})"), "limit");
}

void ProjectReaderTest::theJsonReaderAgreesWithAnotherOne() {
    const std::string seed =
        R"({"a": [1, -2.5e+3, 0], "b\u00e9\ud83d\ude00": [true, null, "x\"\\y é", {}], "c": [[], 7, [0.5]]})";
    QVERIFY(test::holdsForSeeds(2000, [&](test::Random& random) {
        const std::string_view letters = "{}[],:\"\\ -+.e019udtn\n\xC3";
        std::string text = seed;
        text.replace(random.between(0, static_cast<int>(text.size()) - 1), random.between(0, 1), random.between(0, 1),
                     letters[random.between(0, static_cast<int>(letters.size()) - 1)]);
        const auto ours = unlessRefused([&]() -> Result<std::string> {
            const JsonIndex index = indexJson(text);
            return JsonValue(index).oneLine();
        });
        VX_CLAIM(ours.has_value() == nlohmann::json::accept(text));
        VX_CLAIM((!ours || nlohmann::json::parse(*ours) == nlohmann::json::parse(text)));
    }));
    QCOMPARE(decodeJsonString(R"("b\u00e9\ud83d\ude00\n\/")"), "bé😀\n/");
}

#endif

VX_TEST(ProjectReaderTest)
#include "project_reader_test.moc"
