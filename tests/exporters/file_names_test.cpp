#include "core/base/text_file.h"
#include "exporters/common/file_names.h"
#include "tests/importers/samples.h"
#include "tests/support/test_registry.h"

#include <nlohmann/json.hpp>

#include <set>

using namespace vx;
namespace fs = std::filesystem;

/// A name is only ever text: it cannot add a statement to a file, or choose where a file goes.
class FileNamesTest : public QObject {
    Q_OBJECT

    static inline const std::string hostile = "../../x\"}, {\\\nv 9 9 9\r\nmap_Kd /etc/passwd #;\x1b[2J<b>\\";

    /// The frozen meadow, with this name on every asset and instance.
    static Project meadowNamed(const std::string& name) {
        Project project = openFile(test::frozenFile("project.vxp")).value().project;
        Project::forEachTable([&](auto member) {
            const auto table = project.*member;
            int number = 0;
            for (const Asset& asset : table.all()) {
                (project.*member).update(asset.id, [&](Asset& own) { own.name = name + std::string(number++, '/'); });
            }
        });
        project.levels.update(project.levels[0].id, [&](Level& level) {
            std::vector<Instance> instances = *level.instances;
            for (Instance& instance : instances) {
                instance.name = name;
            }
            level.instances = std::move(instances);
        });
        return project;
    }

    static std::vector<std::string> keywordsOf(const std::string& text) {
        std::vector<std::string> keywords;
        for (const std::string_view line : linesOf(text)) {
            keywords.emplace_back(line.substr(0, line.find(' ')));
        }
        return keywords;
    }

private slots:
    void stemsAreHarmlessOnEverySystem() {
        QCOMPARE(safeFileStem("../a\\b:c\n"), "_a_b_c_");
        QCOMPARE(safeFileStem(".."), "unnamed");
        QCOMPARE(safeFileStem("-rf"), "rf");
        QCOMPARE(safeFileStem("CON.txt"), "_CON.txt");
        QCOMPARE(safeFileStem(std::string(300, 'a')).size(), 100);
        FileNames names;
        QCOMPARE(names.claim("Été"), "Été");
        QCOMPARE(names.claim("été"), "été-2");
    }

    void namesChangeNeitherTheMeshNorTheStatements() {
        const test::Scratch scratch;
        for (const std::string kind : {"obj", "gltf", "glb", "fbx", "ply", "stl", "vox", "qb", "json", "vxp", "gpl"}) {
            QVERIFY(scratch.save(meadowNamed("plain"), "plain/m." + kind));
            VX_REQUIRE(saved, scratch.save(meadowNamed(hostile), "odd/m." + kind));
            VX_REQUIRE(plain, scratch.open("plain/m." + kind));
            VX_REQUIRE(odd, scratch.open("odd/m." + kind));
            QVERIFY2(odd.warnings == plain.warnings, kind.c_str());
            QVERIFY2(kind == "gpl" || test::cellColors(odd.project) == test::cellColors(plain.project), kind.c_str());
        }
        for (const std::string name : {"m.obj", "m.mtl", "m.gpl", "m.ply"}) {
            QCOMPARE(keywordsOf(scratch.read("odd/" + name)), keywordsOf(scratch.read("plain/" + name)));
        }

        QCOMPARE(nlohmann::json::parse(scratch.read("odd/m.json"))["levels"][0]["name"].get<std::string>(), hostile);
    }

    void anExportStaysInItsFolder() {
        const test::Scratch scratch;
        const ExportRequest request{.options = {.width = 8, .height = 8}, .formats = {"json", "obj", "gltf", "png"}};
        for (const std::string& name : {hostile, std::string(".."), scratch.path("absolute").string()}) {
            VX_REQUIRE(report, exportLevels(meadowNamed(name), scratch.path("a/b/out"), request));
        }
        for (const std::string& file : scratch.files()) {
            QVERIFY2(file.starts_with("a/b/out/") && std::ranges::min(file) >= ' ', file.c_str());
        }
    }

    void aLinkThatCameWithAProjectLeadsNowhere() {
        VX_NEEDS_POSIX("links");
        const test::Scratch scratch;
        const ExportRequest request{.formats = {"json"}};
        scratch.write("private/notes.txt", "mine");
        for (const auto& [link, target] : {std::pair("plain.json", "../private/notes.txt"),
                                           {"plain", "../private"},
                                           {"plain/images/flat.png", "../../../private/new.png"}}) {
            const fs::path path = scratch.path("out") / link;
            fs::create_directories(path.parent_path());
            fs::create_symlink(target, path);
            VX_REFUSES(exportLevels(meadowNamed("plain"), scratch.path("out"), request),
                       "a symbolic link leads outside");
            fs::remove_all(scratch.path("out"));
        }
        QCOMPARE(scratch.files(), std::vector<std::string>{"private/notes.txt"});
        QCOMPARE(scratch.read("private/notes.txt"), "mine");
    }

    void aLinkThatTheUserNamesIsFollowed() {
        VX_NEEDS_POSIX("links");
        const test::Scratch scratch;
        fs::create_directories(scratch.path("game/levels"));
        fs::create_symlink("game/levels", scratch.path("out"));
        QVERIFY(exportLevels(meadowNamed("plain"), scratch.path("out"), {.formats = {"json"}}));
        fs::create_symlink("game/levels/p.vxp", scratch.path("link.vxp"));
        QVERIFY(scratch.save(scratch.open("game/levels/plain.json")->project, "link.vxp"));
        QVERIFY(fs::is_symlink(scratch.path("link.vxp")) && scratch.open("link.vxp")->warnings.empty());
    }
};

VX_TEST(FileNamesTest)
#include "file_names_test.moc"
