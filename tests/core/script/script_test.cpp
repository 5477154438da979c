#include "core/base/parallel.h"
#include "core/exchange/model_import.h"
#include "core/model/measure.h"
#include "core/script/script_running.h"
#include "core/tools/cell_sketch.h"
#include "core/tools/edit.h"
#include "tests/support/figure.h"
#include "tests/support/random_level.h"
#include "tests/support/test_registry.h"

#include <thread>

using namespace vx;

class ScriptTest : public QObject {
    Q_OBJECT

    struct Desk : test::Figure {
        Result<Edited> runFile(const std::string& text, Arguments arguments = {}, const Progress& progress = {}) {
            VX_TRY_ASSIGN(const auto script, Script::load("mine.lua", text, progress));
            arguments.set(scriptTarget, object);
            arguments.set(scriptPrinter, ScriptPrinter([this](const std::string& line) {
                              printed << QString::fromStdString(line);
                              if (line == "stop me") {
                                  canceller = std::jthread([job = this->job] { job.cancel(); });
                              }
                          }));
            return script->operation().run(project, arguments, progress);
        }
        /// The body starts on line 2.
        Result<Edited> run(const std::string& body) {
            return runFile("return {run = function(p, model)\n" + body + "\nend}", {}, job);
        }
        QString errorOf(const std::string& body) { return messageOf(run(body)); }
        QString valueOf(const std::string& expression) {
            const Result<Edited> done = run("print(" + expression + ")");
            return done ? printed.last() : messageOf(done);
        }

        Progress job = Progress([](double) {});
        QStringList printed;
        std::jthread canceller;
    };

    static QString messageOf(const Result<Edited>& done) {
        return QString::fromStdString(done ? "no error" : done.error().message());
    }
    static std::int64_t cellsOf(const Project& project, AssetId asset) {
        return countFilledCells(project, sceneOf(project, asset));
    }

private slots:
    void cleanup() { limitThreads(0); }

    void cellsAreWrittenAndReadBack() {
        Desk desk;
        const Edited done = desk.run(R"(
            local made = vx.new_object("made")
            made:box(-3, 0, 0, 20, 1, 1, 0xff8000)
            made:set(0, 0, 0, false)
            made:write(0, 5, 0, 1, 5, 0, {vx.finish(0x0000ff, 0.4), 7})
            print(made:bounds())
            print(made:get(0, 0, 0), made:get(20, 1, 1), made:get(0, 5, 0) == vx.finish(0x0000ff, 0.4), made:read(1, 5, 0, 2, 5, 0)[1]))")
                                .value();
        QCOMPARE(desk.printed, (QStringList{"-3  0  0  20  5  1", "nil  16744448  true  7"}));
        QCOMPARE(cellsOf(done.project, done.project.objects.findByName("made")->id), 24 * 4 - 1 + 2);
    }

    void aSelectionMasksWhatIsDrawn() {
        Desk desk;
        const Edited floor = desk.run("vx.new_object('floor'):box(0, 0, 0, 39, 1, 0, 0x111111)").value();
        desk.project = floor.project;
        desk.object = floor.project.objects.findByName("floor")->id;
        Selection selection;
        selection.positions.toChange().insert(Box{{10, 0, 0}, {20, 2, 1}});
        Arguments arguments;
        arguments.set(scriptSelection, selection);
        const std::string snow = R"(return {run = function(p, model)
            model:box(0, 0, 0, 39, 0, 0, false)
            model:box(0, 1, 0, 39, 4, 0, 0x222222)
            model:bounds()
            model:box(0, 4, 0, 39, 5, 0, 0x333333)
            model:set(15, 30, 0, 0x444444)
        end})";
        const Edited done = desk.runFile(snow, arguments).value();
        QVERIFY(done.summary.ends_with("on the selection"));
        CellSketch cells(done.project, desk.object);
        const std::array<CodeColor, 6> inside{noCell, 0x222222, 0x222222, 0x222222, 0x333333, 0x333333};
        const std::array<CodeColor, 6> outside{0x111111, 0x111111, noCell, noCell, noCell, noCell};
        for (int x = 0; x < 40; ++x) {
            for (int y = 0; y < 6; ++y) {
                QVERIFY2(cells.at({x, y, 0}) == (x >= 10 && x < 20 ? inside : outside)[y],
                         qPrintable(QString("%1, %2").arg(x).arg(y)));
            }
        }
        QCOMPARE(cells.at({15, 30, 0}), noCell);
    }

    void anErrorNamesTheFileAndTheLine_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("cause");
        QTest::newRow("syntax") << "local = 1" << "expected";
        QTest::newRow("raised") << "error('on purpose')" << "on purpose";
        QTest::newRow("argument") << "model:set(0, 0, 0, 'red')" << "a colour was expected";
        QTest::newRow("far") << "model:set(1e30, 0, 0, 1)" << "too large";
        QTest::newRow("recursion") << "local function down() return 1 + down() end down()" << "stack overflow";
        QTest::newRow("open") << "io.open('secret')" << "cannot open files";
        QTest::newRow("dofile") << "dofile('other.lua')" << "cannot open files";
        QTest::newRow("require") << "require 'socket'" << "cannot open files";
        QTest::newRow("execute") << "os.execute('true')" << "start programs";
        QTest::newRow("popen") << "io.popen('true')" << "start programs";
        QTest::newRow("load") << "load('\\27Lua')" << "cannot load other code";
        QTest::newRow("height map") << "vx.terrain {height_map = 'secret.png'}" << "cannot open files";
        QTest::newRow("import") << "vx.import {models = {'secret.vox'}}" << "cannot open files";
        QTest::newRow("finaliser") << "setmetatable({}, {__gc = print})" << "finalisers";
        QTest::newRow("pattern") << "local found = ('a'):rep(5000):find(('a*'):rep(20) .. 'b')" << "too long";
        QTest::newRow("hog")
            << "local all, part = {}, ('x'):rep(1 << 16) while true do all[#all + 1] = part .. #all end" << "256 MB";
        QTest::newRow("caught hog") << "local all, part = {}, ('x'):rep(1 << 20) while true do pcall(function() "
                                       "all[#all + 1] = part .. #all end) end"
                                    << "256 MB";
        QTest::newRow("one string") << "local text = ('x'):rep(1 << 40)" << "256 MB";
        QTest::newRow("cells") << "model:box(0, 0, 0, 1e4, 1e4, 1e4, 1)" << "512 MB";
    }

    void anErrorNamesTheFileAndTheLine() {
        QFETCH(QString, line);
        QFETCH(QString, cause);
        Desk desk;
        const auto before = test::colorsSeen(desk.project, desk.object);
        const QString said =
            desk.errorOf("model:box(0, 0, 0, 3, 3, 3, 0x123456) vx.new_level('half done')\n" + line.toStdString());
        QVERIFY2(said.startsWith("mine.lua") && said.contains("line 3") && said.contains(cause), qPrintable(said));
        QVERIFY(test::colorsSeen(desk.project, desk.object) == before && desk.project.levels.size() == 1);
    }

    void cancellingStopsAnyLoop_data() {
        QTest::addColumn<QString>("loop");
        QTest::newRow("plain") << "while true do end";
        QTest::newRow("caught") << "while true do pcall(function() while true do end end) end";
        QTest::newRow("handler") << "xpcall(error, function() while true do end end)";
        QTest::newRow("closing")
            << "local last <close> = setmetatable({}, {__close = function() while true do end end}) while true do end";
        QTest::newRow("library") << "table.move({}, 1, 1 << 60, 2)";
        QTest::newRow("paint") << "model:box(0, 0, 0, 9, 9, 9, function() while true do end end)";
    }

    void cancellingStopsAnyLoop() {
        QFETCH(QString, loop);
        const Result<Edited> done = Desk().run("print('stop me') " + loop.toStdString());
        QVERIFY2(!done && done.error().cancelled, qPrintable(messageOf(done)));
    }

    void whatIsNoScriptIsRefusedAsItLoads() {
        for (const auto& [text, cause] :
             {std::pair("\x1bLua", "binary chunk"),
              {"while true do end", "too long to load"},
              {"return 1", "must return a table"},
              {"vx.new_level('x')", "only from the functions"},
              {"return {kind = 'brush'}", "needs the function dab"},
              {"return {run = print, parameters = {{id = 'a', type = 'whole', default = 101}}}", "100"}}) {
            const QString said = messageOf(Desk().runFile(text));
            QVERIFY2(said.startsWith("mine.lua") && said.contains(cause), qPrintable(said));
        }
    }

    void aFileAsEditorsSaveItRuns() {
        Desk desk;
        QCOMPARE(messageOf(desk.runFile("\xEF\xBB\xBFreturn {\r\nrun = function() print('\xC3\xA9') end}\r\n")),
                 "no error");
        QCOMPARE(desk.printed.last(), "é");
    }

    void everyOperationCanBeCalled() {
        const std::map<std::string_view, std::string> calls{{"import", "{models = p.file}"},
                                                            {"terrain", "{size = {4, 4, 4}, strata = 'stone'}"},
                                                            {"scatter", "{items = {'stone:2'}, probability = 1}"},
                                                            {"blast", "{at = {0, 0, 0}}"},
                                                            {"bake", "()"}};
        for (const Operation& operation : operations()) {
            Desk desk;
            test::addDefinition(desk.project, "stone");
            desk.project = desk.run("vx.model('level', vx.names('level')[1]):fill_blocks(0, -1, 0, 20, -1, 20, '')")
                               .value()
                               .project;
            Arguments arguments;
            arguments.set({.id = "file"}, std::vector<ModelFile>{{test::Figure().project, "figure"}});
            const Result<Edited> done =
                desk.runFile("return {parameters = {{id = 'file', type = 'models'}}, run = function(p) vx." +
                                 std::string(operation.id) + calls.at(operation.id) + " end}",
                             arguments);
            QCOMPARE(messageOf(done), "no error");
            QVERIFY2(done->project != desk.project, operation.id.data());
        }
        QVERIFY(Desk().errorOf("vx.terrain {hills = 1}").contains("hill"));
    }

    void theLibrariesThatWereWrittenAgainWork() {
        Desk desk;
        QCOMPARE(desk.valueOf("(function() local t = {5, 1, 4, 2} table.insert(t, 2, 3) table.sort(t) table.remove(t, "
                              "1) return table.concat(t) end)()"),
                 "2345");
        QCOMPARE(
            desk.valueOf(
                "(function() local s = '' for k in pairs {b = 1, c = 1, a = 1, 7} do s = s .. k end return s end)()"),
            "1abc");
        QCOMPARE(desk.valueOf("('a=1, b=2'):gsub('(%w+)=(%w+)', '%2%1')"), "1a, 2b  2");
    }

    void aPerCellScriptGivesTheSameCellsOnAnyNumberOfThreads() {
        const auto make = [](int threads, int seed) {
            limitThreads(threads);
            const Edited done = Desk()
                                    .runFile(R"(local count = 0
                return {kind = "cells", parameters = {{id = "seed", type = "seed"}}, size = function() return 70, 20, 40 end,
                        cell = function(x, y, z) count = count + 1 if y < 19 and z % 8 == 0 then return math.random(9) + count % 3 end end})",
                                             {{"seed", seed}})
                                    .value();
            return test::colorsSeen(done.project, done.shown);
        };
        const auto alone = make(1, 5);
        QCOMPARE(alone.size(), 70U * 19 * 5);
        QVERIFY(make(3, 5) == alone);
        QVERIFY(make(3, 6) != alone);
    }

    void everyBundledScriptChangesSomething() {
        QVERIFY(bundledScripts().size() >= 15);
        for (const EmbeddedText& file : bundledScripts()) {
            Desk desk;
            desk.project.add(namedAsset<Palette>("unused"));
            desk.project = desk.run("model:box(20, 0, 0, 36, 8, 16, 0x808080)").value().project;
            Arguments arguments;
            std::vector<ScriptDab> dabs{{{28, 8, 8}}};
            dabs.insert(dabs.end(), 9, {{36, 7, 8}, {1, 0, 0}});
            arguments.set(scriptDabs, dabs);
            const Result<Edited> done = desk.runFile(std::string(file.text), arguments);
            QVERIFY2(done, qPrintable(QString::fromUtf8(file.name) + messageOf(done)));
            QVERIFY2(done->project != desk.project && cellsOf(done->project, done->shown) > 100, file.name.data());
        }
    }

    void theConsoleKeepsItsVariables() {
        Desk desk;
        ScriptConsole console;
        std::string last;
        const auto type = [&](const char* line) {
            return console.run(line, desk.project, desk.object, [&](const std::string& text) { last = text; }, {});
        };
        QVERIFY(type("far = 100").value().project == desk.project);
        QVERIFY(!type("error('no')") && type("far + 1"));
        QCOMPARE(last, "101");
        QCOMPARE(cellsOf(type("model:set(far, 0, 0, 1)").value().project, desk.object),
                 cellsOf(desk.project, desk.object) + 1);
    }
};

VX_TEST(ScriptTest)
#include "script_test.moc"
