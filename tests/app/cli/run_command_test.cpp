#include "app/files/read_file.h"
#include "core/script/script_reference.h"
#include "tests/app/cli/cli_folder.h"
#include "tests/support/test_registry.h"

#include <QImage>

#include <csignal>

using namespace vx;

class RunCommandTest : public QObject {
    Q_OBJECT

private slots:
    void theSameSeedGivesTheSameBytes() {
        test::CliFolder folder;
        for (const char* name : {"rock", "tree"}) {
            QCOMPARE(folder.cli(QString("run %1 --out a.vxp --set seed=4 --threads 1").arg(name)), 0);
            QCOMPARE(folder.cli(QString("run %1 --out b.vxp --set seed=4 --threads 3").arg(name)), 0);
            QCOMPARE(folder.cli(QString("run %1 --out c.vxp --set seed=5").arg(name)), 0);
            QVERIFY(folder.read("a.vxp") == folder.read("b.vxp") && folder.read("a.vxp") != folder.read("c.vxp"));
        }
    }

    void aFileReachesAScriptOnlyThroughSet() {
        test::CliFolder folder;
        QImage hill(8, 8, QImage::Format_RGB32);
        hill.fill(Qt::white);
        QVERIFY(hill.save(test::qtPath(folder.path("hill.png"))));
        folder.write("land.lua", R"(return {parameters = {{id = "map", type = "image"}},
            run = function(p) print(vx.terrain {height_map = p.map or "hill.png", size = {2, 3, 2}}) end})");
        QCOMPARE(folder.cli("run land.lua --out land.vxp"), 1);
        QVERIFY2(folder.errors.contains("land.lua") && folder.errors.contains("line 2") &&
                     folder.errors.contains("cannot open files"),
                 qPrintable(folder.errors));
        QVERIFY(!std::filesystem::exists(folder.path("land.vxp")));
        QCOMPARE(folder.cli("run land.lua --out land.vxp --set map=hill.png"), 0);
        QCOMPARE(folder.open("land.vxp")->project.levels[0].grid.bounds().size().x, 2);
    }

    void aWrongParameterIsWrongUsage() {
        test::CliFolder folder;
        QCOMPARE(folder.cli("run tree --out a.vox --set tall=3"), 2);
        QVERIFY2(folder.errors.contains("height"), qPrintable(folder.errors));
        QCOMPARE(folder.cli("run tree --out a.vox --set height=9999"), 2);
        QCOMPARE(folder.cli("run tree"), 2);
        QCOMPARE(folder.cli("run absent.lua --out a.vox"), 1);
    }

    void interruptingAnEndlessLoopLeavesTheProject() {
        VX_NEEDS_POSIX("signals");
        test::CliFolder folder;
        QCOMPARE(folder.cli("run rock --out world.vxp"), 0);
        const std::string before = folder.read("world.vxp");
        folder.write("spin.lua",
                     "return {run = function(p, model) model:set(0, 0, 0, 1) print('in') while true do end end}");
        QProcess process;
        folder.start(process, "run spin.lua world.vxp");
        QVERIFY(process.waitForReadyRead(60000));
#ifndef Q_OS_WIN
        kill(static_cast<pid_t>(process.processId()), SIGINT);
#endif
        QCOMPARE(folder.finish(process), 130);
        QVERIFY(folder.read("world.vxp") == before);
    }

    void theManualHasTheReferenceThatTheRecordsGive() {
        QVERIFY2(readFile(test::sourceFolder() / "docs/script-reference.md").value() == scriptReference(),
                 "run: voxchisel-cli script-reference > docs/script-reference.md");
    }

    void theTypeStubsAreLua() {
        test::CliFolder folder;
        QCOMPARE(folder.cli("script-reference --stubs"), 0);
        folder.write("stubs.lua", folder.output.toStdString() +
                                      "return {run = function() print(type(vx.terrain), type(Model.ball)) end}");
        QCOMPARE(folder.cli("run stubs.lua --out a.vxp"), 0);
        QVERIFY(folder.output.startsWith("function  function"));
    }
};

VX_TEST(RunCommandTest)
#include "run_command_test.moc"
