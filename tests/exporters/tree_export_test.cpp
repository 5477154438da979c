#include "app/files/save_model.h"
#include "core/animation/keys.h"
#include "core/placement/instances.h"
#include "core/placement/rotations.h"
#include "tests/importers/samples.h"
#include "tests/support/figure.h"
#include "tests/support/test_registry.h"

#include <QImageReader>

#include <nlohmann/json.hpp>

using namespace vx;

class TreeExportTest : public QObject {
    Q_OBJECT

    /// Its left leg rises to the front in half a second, and stays there for another half.
    static test::Figure kicking() {
        test::Figure figure = test::Figure::rigged();
        keyChanges(figure.project, {figure.object, "kick", 0.5}, [&](Project& project) {
            changeInstances(project, figure.object, {figure.part("left leg")},
                            [](Instance& leg) { leg.rotation = fromEulerAngles({-90, 0, 0}); });
        });
        return figure;
    }
    static nlohmann::json jsonOf(const test::Scratch& scratch, const char* name) {
        return nlohmann::json::parse(scratch.read(name));
    }
    /// Two frames of a model in a hidden group on a layer, beside a plain copy, with a camera.
    static std::string voxScene() {
        const auto text = [](std::string_view each) { return test::words({std::ssize(each)}) + std::string(each); };
        const auto pairs = [&](std::initializer_list<std::string_view> all) {
            std::string bytes = test::words({std::ssize(all) / 2});
            std::ranges::for_each(all, [&](std::string_view each) { bytes += text(each); });
            return bytes;
        };
        const auto chunk = [](const char* id, const std::string& content) {
            return id + test::words({std::ssize(content), 0}) + content;
        };
        const auto transform = [&](int id, const std::string& attributes, int child, int layer,
                                   const std::string& frame) {
            return chunk("nTRN", test::words({id}) + attributes + test::words({child, -1, layer, 1}) + frame);
        };
        const std::string content =
            chunk("SIZE", test::words({3, 4, 5})) + chunk("XYZI", test::words({1, 0x07010101})) +
            chunk("SIZE", test::words({3, 4, 5})) + chunk("XYZI", test::words({2, 0x07010101, 0x09020101})) +
            transform(0, pairs({}), 1, -1, pairs({})) + chunk("nGRP", test::words({1, 0, 2, 2, 6})) +
            transform(2, pairs({"_name", "camp"}), 3, 1, pairs({"_r", "17", "_t", "10 0 3"})) +
            chunk("nGRP", test::words({3, 0, 1, 4})) +
            transform(4, pairs({"_name", "fire"}), 5, 0, pairs({"_t", "1 2 3"})) +
            chunk("nSHP", test::words({5, 0, 2, 0}) + pairs({"_f", "0"}) + test::words({1}) + pairs({"_f", "3"})) +
            transform(6, pairs({"_name", "spare", "_hidden", "1"}), 7, 0, pairs({})) +
            chunk("nSHP", test::words({7, 0, 1, 1, 0})) +
            chunk("LAYR", test::words({0}) + pairs({"_name", "props"}) + test::words({-1})) +
            chunk("LAYR", test::words({1}) + pairs({"_name", "sets", "_color", "1 2 3"}) + test::words({-1})) +
            chunk("rCAM", test::words({0}) + pairs({"_mode", "pers", "_radius", "77"})) +
            chunk("rOBJ", pairs({"_type", "_bloom", "_mix", "0.25"}));
        return "VOX " + test::words({200}) + "MAIN" + test::words({0, std::ssize(content)}) + content;
    }

private slots:
    void gltfHasTheTreeAndTheClip() {
        const test::Figure figure = kicking();
        const test::Scratch scratch;
        QVERIFY(exportFile(figure.project, scratch.path("out.gltf"), {figure.object}));
        const nlohmann::json file = jsonOf(scratch, "out.gltf");
        const nlohmann::json& clip = file["animations"][0];
        const nlohmann::json& leg = file["nodes"][clip["channels"][0]["target"]["node"].get<int>()];
        VX_SAME_JSON(clip["name"], "kick");
        VX_SAME_JSON(leg["name"], "left leg");
        VX_SAME_JSON(file["nodes"][leg["children"][0].get<int>()]["name"], "left shin");
        QCOMPARE(file["accessors"][clip["samplers"][0]["input"].get<int>()]["max"][0].get<double>(), 1);
        QCOMPARE(file["meshes"].size(), 7U);
    }

    void aSkinnedFigureIsOneMeshWithTheSameCells() {
        const test::Figure figure = kicking();
        const test::Scratch scratch;
        QVERIFY(exportFile(figure.project, scratch.path("out.gltf"), {figure.object, {.arguments = {{"skinned", 1}}}}));
        const nlohmann::json file = jsonOf(scratch, "out.gltf");
        QCOMPARE(file["meshes"].size(), 1U);
        QCOMPARE(file["skins"][0]["joints"].size(), 8U);
        VX_REQUIRE(opened, scratch.open("out.gltf"));
        QCOMPARE(test::cellColors(opened.project).size(), test::cellColors(figure.project).size());
    }

    void aPoseIsWrittenStill() {
        const test::Figure figure = kicking();
        const test::Scratch scratch;
        QVERIFY(
            exportFile(figure.project, scratch.path("out.qb"), {figure.object, {.animation = "kick", .time = 0.5}}));
        QVERIFY(test::cellColors(scratch.open("out.qb")->project) ==
                test::cellColors(posed(figure.project, figure.object, "kick", 0.5)));
        VX_REFUSES(exportFile(figure.project, scratch.path("out.glb"), {figure.object, {.animation = "run"}}), "kick");
    }

    void anExportedLevelIsFlatAndOpensAsTheTree() {
        test::Figure figure = kicking();
        groupInstances(figure.project, figure.level, {figure.project.levels[0].instances->at(0).id}, "guards");
        const test::Scratch scratch;
        QVERIFY(scratch.save(figure.project, "out.json"));
        const nlohmann::json file = jsonOf(scratch, "out.json");
        VX_SAME_JSON(file["version"], 1);
        QCOMPARE(file["levels"][0]["instances"].size(), 7U);
        for (const nlohmann::json& entry : file["levels"][0]["instances"]) {
            QVERIFY(entry["group"] == "guards" && !entry.contains("children"));
        }
        VX_REQUIRE(opened, scratch.open("out.json"));
        QCOMPARE(sceneOf(opened.project, opened.project.levels[0].id).placements.size(), 7U);
        QVERIFY(opened.project.objects.findByName("figure")->findAnimation("kick") != nullptr);
        QVERIFY(test::cellColors(opened.project) == test::cellColors(figure.project));
    }

    void aSpriteSheetHasARowOfFramesForEachSideInWholePixels() {
        const test::Figure figure = kicking();
        const test::Scratch scratch;
        const ExportOptions options{
            .format = "sprites", .animation = "kick", .arguments = {{"cell-pixels", 3}, {"pitch", 0}}};
        QVERIFY(exportFile(figure.project, scratch.path("out.png"), {figure.object, options}));
        const nlohmann::json index = jsonOf(scratch, "out.index.json");
        QCOMPARE(index["pictures"].size(), 80U);
        VX_SAME_JSON(index["pictures"][13]["time"], 0.3);
        VX_SAME_JSON(index["pictures"][13]["yaw"], 45);
        const auto rect = index["pictures"][0]["rect"].get<std::array<int, 4>>();
        const QImage front = QImage::fromData(QByteArray::fromStdString(scratch.read("out.png")))
                                 .copy(rect[0], rect[1], rect[2], rect[3]);
        std::map<int, int> alphas;
        for (int pixel = 0; pixel < rect[2] * rect[3]; ++pixel) {
            ++alphas[qAlpha(front.pixel(pixel % rect[2], pixel / rect[2]))];
        }
        QCOMPARE(alphas.size(), 2U);
        QCOMPARE(alphas[255], 9 * (2 * 16 + 2 * 14 + 16 + 48));
    }

    void aGifLoopsItsFrames() {
        const test::Figure figure = kicking();
        const test::Scratch scratch;
        QVERIFY(exportFile(figure.project, scratch.path("out.gif"), {figure.object, {.width = 64, .height = 64}}));
        QImageReader gif(QString::fromStdString(scratch.path("out.gif").string()));
        QCOMPARE(gif.imageCount(), 10);
        QCOMPARE(gif.loopCount(), -1);
        const QImage first = gif.read();
        QCOMPARE(gif.nextImageDelay(), 100);
        QVERIFY(qAlpha(first.pixel(0, 0)) == 0 && qAlpha(first.pixel(32, 30)) == 255);
        QVERIFY(gif.read() != first);
    }

    void aVoxSceneGoesBackWholeEvenThroughAProject() {
        const test::Scratch scratch;
        VX_REQUIRE(first, scratch.openBytes("camp.vox", voxScene()));
        QVERIFY(saveProject(first.project, scratch.path("camp.vxp")));
        QVERIFY(saveModel(scratch.open("camp.vxp")->project, scratch.path("camp.vox"), {}, {})->losses.empty());
        VX_REQUIRE(again, scratch.open("camp.vox"));
        const Level& level = again.project.levels[0];
        const InstanceTree tree(&level);
        QCOMPARE(tree.size(), 3);
        QVERIFY(tree[0].name == "camp" && tree.isGroup(0) && tree[0].layer == "sets");
        QVERIFY(tree[1].name == "fire" && tree.parentOf(1) == 0 && tree[1].layer == "props");
        QVERIFY(tree[2].name == "spare" && tree[2].hidden);
        for (const auto& [time, cells] : {std::pair(0.25, 1U), {0.3, 2U}}) {
            const auto at = [&](const Project& project) {
                return test::cellColors(
                    posed(project, project.levels[0].id, project.levels[0].animations->at(0).name, time));
            };
            QCOMPARE(at(again.project).size(), cells);
            QVERIFY(at(again.project) == at(first.project));
        }
        for (const char* kept : {"_radius", "_bloom", "_color"}) {
            QVERIFY2(scratch.read("camp.vox").contains(kept), kept);
        }
    }

    void aModelFileThatCannotHoldTheWorkIsLeftAlone() {
        const test::Scratch scratch;
        const Project project = scratch.openBytes("camp.vox", voxScene())->project;
        Project marked = project;
        addInstance(marked, marked.levels[0].id, {.name = "spawn"});
        QCOMPARE(saveModel(marked, scratch.path("camp.vox"), {}, {})->losses, std::vector<std::string>{"markers"});
        Project tilted = project;
        changeInstances(tilted, tilted.levels[0].id, {tilted.levels[0].instances->at(0).id},
                        [](Instance& camp) { camp.rotation = fromEulerAngles({0, 30, 0}); });
        QVERIFY(!saveModel(tilted, scratch.path("camp.vox"), {}, {})->losses.empty());
        QVERIFY(!saveModel(kicking().project, scratch.path("camp.vox"), {}, {})->losses.empty());
        QCOMPARE(scratch.read("camp.vox"), voxScene());
    }
};

VX_TEST(TreeExportTest)
#include "tree_export_test.moc"
