#include "app/files/data_folder.h"
#include "app/files/earlier_versions.h"
#include "app/files/folder_export.h"
#include "app/files/model_files.h"
#include "app/files/save_project.h"
#include "app/files/utf8_path.h"
#include "core/edit/soundness.h"
#include "core/placement/instances.h"
#include "exporters/common/png_writer.h"
#include "importers/common/image_reader.h"
#include "tests/importers/samples.h"
#include "tests/support/test_registry.h"

#include <QCryptographicHash>

using namespace vx;
namespace fs = std::filesystem;

class KeepingTest : public QObject {
    Q_OBJECT

    using Names = std::vector<std::string>;

    /// A block in each level.
    static Project levelsNamed(const Names& names) {
        Project project = test::projectOfCells(test::lumpOfCells(1, {2, 2, 2}));
        project.levels.remove(project.levels[0].id);
        for (const std::string& name : names) {
            auto level = namedAsset<Level>(name);
            level.grid = project.objects[0].grid;
            project.add(std::move(level));
        }
        return project;
    }
    Result<ExportReport> exportAs(const std::string& input, const Project& project, ExportRequest request = {}) const {
        request.origin.file = scratch_->write(input, "stands for the project");
        request.formats = request.formats == ExportRequest{}.formats ? Names{"json"} : request.formats;
        return exportLevels(project, scratch_->path("out"), request);
    }
    Names exported() const {
        Names names;
        for (const std::string& file : scratch_->files()) {
            if (file.starts_with("out/") && !file.starts_with("out/.")) {
                names.push_back(file.substr(4));
            }
        }
        return names;
    }
    static std::string newestVersionOf(const fs::path& path) {
        return earlierVersionsOf(path).empty() ? "none" : readFile(earlierVersionsOf(path).front()).value();
    }

    std::optional<test::Scratch> scratch_;

private slots:
    void init() { scratch_.emplace(); }

    void theLastTenVersionsAreKeptWhereVersionOneKeptThem() {
        const fs::path file = scratch_->path("town.vxp");
        for (std::size_t size = 1; size <= 12; ++size) {
            scratch_->write("town.vxp", std::string(size, 'x'));
            QVERIFY(keepEarlierVersion(file) && keepEarlierVersion(file)); // As after a save that failed.
        }
        const std::vector<fs::path> versions = earlierVersionsOf(file);
        QCOMPARE(versions.size(), 10);
        QCOMPARE(fs::file_size(versions.front()), 12);
        QCOMPARE(fs::file_size(versions.back()), 3);
        const QByteArray key =
            QCryptographicHash::hash(toUtf8(fs::canonical(file)).c_str(), QCryptographicHash::Sha256).toHex().left(24);
        QCOMPARE(QByteArray(toUtf8(versions.front()).c_str()),
                 qgetenv("XDG_DATA_HOME") + "/voxchisel/voxchisel/versions/" + key + "/000000012.vxp");
    }

    void aVersionGoesBesideItsFileOrElseStopsTheSave() {
        const fs::path file = scratch_->write("town.vxp", "theirs");
        fs::create_directories(dataFolder("versions"));
        fs::copy_file(file, dataFolder("versions") / keyOfPath(file)); // No folder can be made there.
        scratch_->write(".voxchisel-earlier", "nor here");
        VX_REFUSES(saveProject({}, file, {}, {SaveOptions::Keep::OrFail}), "no copy of");
        QCOMPARE(scratch_->read("town.vxp"), "theirs");
        fs::remove(scratch_->path(".voxchisel-earlier"));
        QVERIFY(saveProject({}, file, {}, {SaveOptions::Keep::OrFail}));
        QCOMPARE(newestVersionOf(file), "theirs");
    }

    void aProjectThatWouldNotOpenReplacesNothingAndIsRescued() {
        Project project = levelsNamed({"yard"});
        project.levels.update(project.levels[0].id, [](Level& level) { level.properties = {{"note", "[1,"}}; });
        addInstance(project, project.levels[0].id, {.object = project.palettes[0].id, .rotation = {0, 0, 0, 0}});
        Project mended = project;
        QCOMPARE(repair(mended).size(), 3U);
        QVERIFY(validate(mended) && !validate(project));
        // Only reading the file back finds this one.
        auto odd = namedAsset<Material>("odd");
        odd.unknown = {{"name", "1"}};
        project.add(odd);

        scratch_->write("town.vxp", "old");
        scratch_->write("town.rescued.vxp", "older");
        VX_REFUSES(saveProject(project, scratch_->path("town.vxp")), "town.rescued-2.vxp, without \"odd\"");
        QCOMPARE(scratch_->read("town.vxp") + scratch_->read("town.rescued.vxp"), "oldolder");
        VX_REQUIRE(rescued, scratch_->open("town.rescued-2.vxp"));
        QVERIFY(test::cellColors(rescued.project) == test::lumpOfCells(1, {2, 2, 2}));
        QCOMPARE(rescued.project.levels[0].properties[0].json, "\"[1,\"");
    }

    void sourceLinksSurviveAnyFileName() {
        for (const std::string name :
             {"back\\slash.vox", "caf\xE9 100%41.vox", "C:/drive.vox", "escaped:/a.vox", ".vox"}) {
            QVERIFY(scratch_->save(test::projectOfCells(test::lumpOfCells(1, {2, 2, 2})), name));
            VX_REQUIRE(model, openModel(scratch_->path(name)));
            QVERIFY(saveProject(importModel({}, model.file, {})->project, scratch_->path("world.vxp")));
            VX_REQUIRE(opened, scratch_->open("world.vxp"));
            QCOMPARE(opened.project.objects[0].source->path, toUtf8(fs::canonical(scratch_->path(name))));
            fs::remove(scratch_->path(name)); // Qt could not.
        }
    }

    void aSourceIsNeverWrittenOverEvenWhileItIsMissing() {
        QVERIFY(scratch_->save(levelsNamed({"tree"}), "out/tree.vox"));
        const Project project = importModel({}, openModel(scratch_->path("out/tree.vox"))->file, {})->project;
        for (int turn = 0; turn < 2; ++turn) {
            VX_REFUSES(scratch_->save(project, "out/tree.vox"), "one of the inputs");
            VX_REFUSES(exportAs("w.vxp", project, {.formats = {"json", "vox"}}), "one of the inputs");
            QCOMPARE(exported().size(), turn == 0 ? 1U : 0U);
            fs::remove(scratch_->path("out/tree.vox"));
        }
    }

    void oneInputDoesNotReplaceWhatALaterOneNeeds() {
        const fs::path art = scratch_->write("out/a.json", "needed");
        const auto input = [&](const std::string& name, const std::vector<fs::path>& needs) {
            return FolderInput{.file = scratch_->write(name + ".vxp", ""),
                               .open = [=](const Progress&) -> Result<OpenedInput> {
                                   return OpenedInput{levelsNamed({name}), {.origin = {.inputs = needs}}};
                               }};
        };
        const auto outcomes = exportToFolder(scratch_->path("out"), std::array{input("a", {}), input("b", {art})}, {});
        VX_REFUSES(outcomes[0], "one of the inputs");
        QVERIFY(outcomes[1]);
        QCOMPARE(scratch_->read("out/a.json"), "needed");
    }

    void onlyWhatWeDidNotWriteIsKeptAsACopy() {
        const fs::path file = scratch_->write("out/yard.json", "loot");
        Project project = levelsNamed({"yard"});
        QVERIFY(exportAs("w.vxp", project)->warnings.at(0).contains(toUtf8(earlierVersionsOf(file).at(0))));
        project.settings.blockSize = 2;
        QVERIFY(exportAs("w.vxp", project)->warnings.empty());
        QCOMPARE(newestVersionOf(file), "loot");
        scratch_->write("out/yard.json", "edited");
        QCOMPARE(exportAs("w.vxp", project)->warnings.size(), 1U);
        QCOMPARE(newestVersionOf(file), "edited");
    }

    void oneFileKeepsStrangersBesideItAndRemovesItsOwnLeftovers() {
        scratch_->write("out/m.obj", "named");
        scratch_->write("out/m.mtl", "mine");
        QCOMPARE(scratch_->save(levelsNamed({"a"}), "out/m.obj", {.layout = {.collision = true}})->warnings.size(), 1U);
        QCOMPARE(newestVersionOf(scratch_->path("out/m.mtl")), "mine");
        QCOMPARE(newestVersionOf(scratch_->path("out/m.obj")), "none");
        QVERIFY(scratch_->save(test::projectOfCells(test::lumpOfCells(2, {3, 3, 3})), "out/m.obj")->warnings.empty());
        QCOMPARE(scratch_->files(), Names({"out/m.colors.png", "out/m.mtl", "out/m.obj"}));
    }

    void theSameExportRemovesWhatItNoLongerMakes() {
        const Project four = levelsNamed({"a", "b", "c", "d"});
        QVERIFY(exportAs("w.vxp", four));
        QVERIFY(exportAs("w.vxp", four, {.asset = four.levels[2].id}));
        QVERIFY(exportAs("w.vxp", four, {.asset = four.levels[3].id, .formats = {"qb"}}));
        QVERIFY(exportAs("other.vxp", levelsNamed({"e"})));
        scratch_->write("out/b.json", "changed by hand");
        QCOMPARE(exportAs("w.vxp", levelsNamed({"A"}))->removed.size(), 2U);
        QCOMPARE(exported(), Names({"A.json", "b.json", "c.json", "d.qb", "e.json"}));
    }

    void aFailureRemovesNothingAndLeavesNoTrace() {
        Project broken = levelsNamed({"b"});
        broken.levels.update(broken.levels[0].id, [](Level& level) { level.properties = {{"bad", "{"}}; });
        QVERIFY(!exportAs("w.vxp", broken));
        QVERIFY(!fs::exists(scratch_->path("out")));
        QVERIFY(exportAs("w.vxp", levelsNamed({"a"})));
        const Names before = scratch_->files();
        QVERIFY(!exportAs("w.vxp", broken));
        QCOMPARE(scratch_->files(), before);
    }

    void namesStayFromRunToRunAndMoveWithTheFolder() {
        const Project project = levelsNamed({"rock"});
        const auto nameOf = [&](const char* input, ExportRequest request = {}) {
            return exportAs(input, project, std::move(request))->files.at(0).filename().string();
        };
        QCOMPARE(nameOf("b.vxp"), "rock.json");
        QVERIFY(exportAs("a.vxp", project)->warnings.at(0).contains("b.vxp"));
        QCOMPARE(nameOf("a.vxp"), "rock-2.json");
        QCOMPARE(nameOf("b.vxp"), "rock.json");
        QVERIFY(!scratch_->read("out/.voxchisel-exports.json").contains(toUtf8(scratch_->path())));

        fs::remove(scratch_->path("b.vxp"));
        QCOMPARE(nameOf("a.vxp"), "rock-2.json");
        QCOMPARE(nameOf("moved/b.vxp"), "rock.json");
        QCOMPARE(nameOf("saved-as.vxp", {.origin = {.formerFiles = {scratch_->path("a.vxp")}}}), "rock-2.json");
    }

    void aNameThatLooksLikeAnotherOutputGivesWay() {
        const ExportRequest request{.options = {.width = 8, .height = 8}, .formats = {"obj", "png"}};
        Project project = levelsNamed({"a", "a.colors", "a.obj"});
        for (const char* name : {"p.colors", "p"}) {
            auto part = namedAsset<Object>(name);
            part.grid = project.levels[0].grid;
            const AssetId object = project.add(part);
            addInstance(project, project.levels[0].id, {.object = object});
            addInstance(project, project.levels[2].id, {.object = object});
        }
        QVERIFY(exportAs("w.vxp", project, request));
        QVERIFY(exportAs("x.vxp", levelsNamed({"b.colors"}), request));
        QVERIFY(exportAs("y.vxp", levelsNamed({"b"}), request));
        const Names first = exported();
        for (const char* name : {"a.png", "a.colors-2.png", "a.obj-2/p.obj", "a/p.colors-2.png", "b-2.png"}) {
            QVERIFY2(std::ranges::count(first, name) == 1, name);
        }
        QVERIFY(exportAs("w.vxp", project, request)->warnings.empty());
        QCOMPARE(exported(), first);
    }

    void aStrangersRecordReachesNothingOutside() {
        VX_NEEDS_POSIX("links");
        QVERIFY(exportAs("w.vxp", levelsNamed({"a", "b"})));
        fs::create_directory_symlink(scratch_->path(), scratch_->path("out/link"));
        fs::copy_file(scratch_->path("out/b.json"), scratch_->path("b.json"));
        const QByteArray record = QByteArray::fromStdString(scratch_->read("out/.voxchisel-exports.json"));
        for (const char* name : {"\"../b.json\"", "\"link/b.json\""}) {
            scratch_->write("out/.voxchisel-exports.json",
                            QByteArray(record).replace("\"b.json\"", name).toStdString());
            QVERIFY(exportAs("w.vxp", levelsNamed({"a"})));
            QVERIFY(fs::exists(scratch_->path("b.json")));
        }
    }

    void onlyThePixelsInUseLeaveFromAnImageElsewhere() {
        VX_NEEDS_POSIX("links");
        const std::string photo = encodePng(Image(4, 4, {201, 17, 99})).value() + "private words";
        scratch_->write("photo.png", photo);
        scratch_->write("mod/own.png", photo);
        fs::create_symlink("../photo.png", scratch_->path("mod/link.png"));
        scratch_->write("mod/w.vxp", R"({"format": "voxchisel", "version": 1, "profiles": [{"name": "p", "faces": {
            "side": {"color": {"image": "../photo.png", "rect": [1, 0, 1, 1]}},
            "top": {"color": {"image": "link.png", "rect": [1, 0, 1, 1]}},
            "left": {"color": {"image": "own.png", "rect": [1, 0, 1, 1]}}}}], "definitions": [{"name": "d", "profile": "p"}],
            "levels": [{"name": "l", "grid": {"key": [{"definition": "d"}], "regions": [{"size": [1, 1, 1], "runs": [1, 1]}]}}]})");
        QVERIFY(exportAs("mod/w.vxp", scratch_->open("mod/w.vxp")->project));
        Image expected(4, 4);
        expected.at(1, 0) = {201, 17, 99};
        for (const char* name : {"out/l/images/photo.png", "out/l/images/link.png"}) {
            QVERIFY(decodeImage(scratch_->read(name)) == expected && !scratch_->read(name).contains("private"));
        }
        QCOMPARE(scratch_->read("out/l/images/own.png"), photo);
    }

    void smallFilesThatAskForMuchAreRefused() {
        const std::string start = "ply\nformat ascii 1.0\n";
        VX_REFUSES(scratch_->openBytes("a.ply", start + "comment cut sho"), "ends inside its header");
        VX_REFUSES(scratch_->openBytes("b.ply", start + "element vertex 900000000\nproperty float x\nend_header\n1\n"),
                   "declares more");
        Project project = levelsNamed({"yard"});
        auto cube = namedAsset<Object>("cube");
        cube.grid = project.levels[0].grid;
        addInstance(project, project.levels[0].id, {.object = project.add(cube), .scale = glm::dvec3(900)});
        for (const bool bake : {false, true}) {
            VX_REFUSES(scratch_->save(project, "giant.vox", {.bake = bake}), "past the limit");
        }
    }
};

VX_TEST(KeepingTest)
#include "keeping_test.moc"
