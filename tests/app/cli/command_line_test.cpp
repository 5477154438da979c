#include "app/files/change_lock.h"
#include "app/files/earlier_versions.h"
#include "app/files/read_file.h"
#include "importers/common/image_reader.h"
#include "tests/importers/samples.h"
#include "tests/support/test_paths.h"
#include "tests/support/test_registry.h"

#include <QProcess>
#include <QRegularExpression>

#include <nlohmann/json.hpp>

using namespace vx;

// Scripts rely on what this asserts, so assertions may be added here but never changed.
class CommandLineTest : public QObject {
    Q_OBJECT

    struct Outcome {
        int status = -1;
        QString output;
        QString errors;
    };

    void start(QProcess& process, const QString& arguments) const {
        process.setWorkingDirectory(test::qtPath(scratch_->path()));
        process.start(test::qtPath(test::programPath("voxchisel-cli")), QProcess::splitCommand(arguments));
    }
    Outcome run(const QString& arguments) const {
        QProcess process;
        start(process, arguments);
        process.waitForFinished(120000);
        return {process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
    }
    bool has(const std::string& name) const { return std::filesystem::exists(scratch_->path(name)); }

    std::optional<test::Scratch> scratch_;

private slots:
    void init() {
        scratch_.emplace();
        std::filesystem::copy(test::frozenFile(""), scratch_->path("in"), std::filesystem::copy_options::recursive);
        QVERIFY(scratch_->save(test::projectOfCells(test::lumpOfCells(1, {3, 4, 5})), "models/lump.vox"));
    }

    void infoHasItsFields() {
        const Outcome outcome = run("info in/project.vxp --json");
        QCOMPARE(outcome.status, 0);
        const auto info = nlohmann::json::parse(outcome.output.toStdString());
        const auto expected =
            nlohmann::json::parse(R"({"name": "meadow", "voxels": 485, "size": [12, 8, 8], "colors": 3,
            "objects": 1, "instances": 1, "levels": ["meadow"], "warnings": []})");
        for (const auto& field : expected.items()) {
            QVERIFY2(info[field.key()] == field.value(), field.key().c_str());
        }
        QVERIFY(run("info in/project.vxp --only slab").output.contains("voxels:    32\n"));
        QVERIFY(run("info in/project.vxp --only nothing").errors.contains("\"meadow\""));
    }

    void eachFlagChangesTheMesh() {
        QCOMPARE(run("convert in/project.vxp plain/m.obj").status, 0);
        for (const char* flags : {"--only rock", "--only definition:step", "--bake", "--mesh palette", "--watertight",
                                  "--scale 2", "--pivot center", "--up z", "--chunk-size 1", "--alpha-groups"}) {
            QCOMPARE(run(QString("convert in/project.vxp other/m.obj ") + flags).status, 0);
            QVERIFY2(scratch_->read("other/m.obj") != scratch_->read("plain/m.obj"), flags);
        }
        QCOMPARE(run("convert in/project.vxp other/m.obj --threads 1 --mesh compact --collision --pick-boxes").status,
                 0);
        QCOMPARE(scratch_->read("other/m.obj"), scratch_->read("plain/m.obj"));
        QVERIFY(has("other/m.collision.obj") && has("other/m.pick.obj"));
    }

    void pictureAndImportFlagsWork() {
        QCOMPARE(run("convert models/lump.vox s.png --to sprites --directions 4 --size 10x12").status, 0);
        QCOMPARE(decodeImage(scratch_->read("s.png"))->width, 40);
        QVERIFY(run("info in/art/tiles.png --depth 3").output.contains("8 x 4 x 3"));
        QVERIFY(run("info in/art/tiles.png --from layers --layers 4").output.contains("2 x 4 x 4"));
        QCOMPARE(run("convert in/project.vxp cube.stl --only soil").status, 0);
        QVERIFY(run("info cube.stl --fit 5 --surface").output.contains("voxels:    98\n"));
        QVERIFY(run("info cube.stl --cells-per-metre 6").output.contains("3 x 3 x 3"));
        QCOMPARE(run("convert models/lump.vox mirrored.vxp --mirror").status, 0);
        QVERIFY(test::cellColors(scratch_->open("mirrored.vxp")->project).contains({2, 3, -5}));
    }

    void wrongUsageIsStatusTwo() {
        for (const char* arguments :
             {"", "frobnicate", "convert a.vox", "convert models/lump.vox a.xyz", "export models",
              "convert a.vox a.png --size 0", "convert a.vox a.obj --scale nan", "info a.vox --bogus"}) {
            const Outcome outcome = run(arguments);
            QVERIFY2(outcome.status == 2 && outcome.errors.contains("--help"), arguments);
        }
        QCOMPARE(run("--version").output, "voxchisel-cli " VOXCHISEL_VERSION "\n");
    }

    void theManualHasEveryFlagAndFormat() {
        const auto page = [](const char* name) {
            return QString::fromStdString(readFile(test::sourceFolder() / "docs" / name).value());
        };
        for (const QString command : {"convert", "export", "info"}) {
            const QString help = run(command + " --help").output;
            QVERIFY(help.contains("Examples:"));
            for (const auto& flag : QRegularExpression("--[a-z-]+").globalMatch(help)) {
                QVERIFY2(page("flags.md").contains(flag.captured()), qPrintable(flag.captured()));
            }
        }
        for (const ExportFormat& format : exportFormats()) {
            QVERIFY2(page("formats.md").contains('`' + QString::fromUtf8(format.id) + '`'), format.id.data());
        }
    }

    void exportWritesALevelThatStandsAlone() {
        QCOMPARE(run("export in/project.vxp --out out --size 8").status, 0);
        const auto level = nlohmann::json::parse(scratch_->read("out/meadow.json"));
        for (const char* kind : {"levels", "objects", "definitions"}) {
            for (const auto& asset : level[kind]) {
                QVERIFY(has("out/" + asset["mesh"].get<std::string>()) &&
                        has("out/" + asset["thumbnail"].get<std::string>()));
            }
        }
        VX_SAME_JSON(level["palettes"][0]["colors"][1]["color32"], nlohmann::json({48, 96, 192, 192}));
        std::filesystem::remove_all(scratch_->path("in"));
        QVERIFY(scratch_->open("out/meadow.json")->warnings.empty());
        QVERIFY(run("export out/meadow.json --out out").errors.contains("one of the inputs"));
    }

    void aBatchCarriesOnAndListsItsFailures() {
#ifdef Q_OS_WIN // It allows no other control character in a name.
        const auto [control, escaped] = std::pair("\x7f", "\\x7f");
#else
        const auto [control, escaped] = std::pair("\x1b", "\\x1b");
#endif
        scratch_->write(std::string("models/bad") + control + ".vox", "VOX ");
        scratch_->write("models/more/Lump.VOX", scratch_->read("models/lump.vox"));
        scratch_->write("models/void.qb", test::words({257, 0, 0, 0, 0, 0}));
        const Outcome outcome = run("export models --out out --formats glb");
        QCOMPARE(outcome.status, 1);
        QVERIFY2(
            outcome.errors.endsWith(
                QString("1 of 4 inputs failed:\nerror: models/bad%1.vox: the file ends inside a chunk\n").arg(escaped)),
            qPrintable(outcome.errors));
        QVERIFY(outcome.errors.contains("warning: models/void.qb: \"void\" is empty"));
        QVERIFY(has("out/lump.glb") && has("out/Lump-2.glb") && !has("out/lump.obj"));
    }

    void commandsThatChangeOneProjectWaitAndKeepWhatWasThere() {
        const std::string before = scratch_->read("in/project.vxp");
        std::array<QProcess, 2> imports;
        {
            const Result<ChangeLock> lock = ChangeLock::waitFor(scratch_->path("in/project.vxp"), {});
            for (QProcess& process : imports) {
                process.setReadChannel(QProcess::StandardError);
                start(process, "import in/project.vxp models/lump.vox");
                QVERIFY(process.waitForReadyRead(120000) && process.readAll().contains("Waiting"));
            }
        }
        for (QProcess& process : imports) {
            QVERIFY((process.state() == QProcess::NotRunning || process.waitForFinished(120000)) &&
                    process.exitCode() == 0);
            QVERIFY(process.readAll().contains("is kept as"));
        }
        QCOMPARE(scratch_->open("in/project.vxp")->project.levels.size(), 3);
        QCOMPARE(readFile(earlierVersionsOf(scratch_->path("in/project.vxp")).at(1)).value(), before);

        const std::vector<std::string> files = scratch_->files();
        QCOMPARE(run("import new/world.vxp absent.vox").status, 1);
        QVERIFY(scratch_->files() == files && !has("new"));
    }

    void exportsThatRunAtOnceGetNamesOfTheirOwn() {
        std::array<QProcess, 4> exports;
        for (std::size_t index = 0; index < exports.size(); ++index) {
            const std::string input = std::to_string(index) + "/lump.vox";
            scratch_->write(input, scratch_->read("models/lump.vox"));
            start(exports[index], QString("export %1 --out out --formats qb").arg(input.c_str()));
        }
        for (QProcess& process : exports) {
            QVERIFY(process.waitForFinished(120000) && process.exitCode() == 0);
        }
        QVERIFY(has("out/lump.qb") && has("out/lump-2.qb") && has("out/lump-3.qb") && has("out/lump-4.qb"));
    }

    void watchExportsAgainWhenAnImageChanges() {
        QProcess process;
        start(process, "export in/project.vxp --out out --formats json --watch");
        QTRY_VERIFY_WITH_TIMEOUT(has("out/meadow/images/flat.png"), 60000);
        scratch_->write("in/art/flat.png", scratch_->read("in/art/tiles.png"));
        QTRY_VERIFY_WITH_TIMEOUT(scratch_->read("out/meadow/images/flat.png") == scratch_->read("in/art/tiles.png"),
                                 60000);
#ifndef Q_OS_WIN // There Qt can send no Ctrl+C.
        process.terminate();
        QVERIFY(process.waitForFinished(60000));
        QCOMPARE(process.exitCode(), 0);
#endif
    }
};

VX_TEST(CommandLineTest)
#include "command_line_test.moc"
