#include "app/files/mesh_helper.h"
#include "app/files/read_file.h"
#include "app/files/save_project.h"
#include "app/files/staged_output.h"
#include "app/files/utf8_path.h"
#include "importers/mesh/helper_messages.h"
#include "tests/importers/samples.h"
#include "tests/support/test_registry.h"

#ifndef Q_OS_WIN
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

#include <csignal>
#include <fstream>

using namespace vx;
namespace fs = std::filesystem;

class DiskTest : public QObject {
    Q_OBJECT

    /// Copies the frozen project and its images into the folder "game".
    static Project copiedMeadow(const test::Scratch& scratch) {
        fs::copy(test::frozenFile(""), scratch.path("game"), fs::copy_options::recursive);
        return scratch.open("game/project.vxp").value().project;
    }

private slots:
    void nothingShowsUntilTheCommit() {
        const test::Scratch scratch;
        scratch.write("old.txt", "old");
        {
            StagedOutput output(scratch.path());
            QVERIFY(output.writeFile("old.txt", "new") && output.writeFile("a/b/c.txt", "new"));
            VX_REFUSES(output.writeFile("a/../../out.txt", ""), "outside");
            VX_REFUSES(output.writeFile("old.txt", ""), "two of the outputs");
        }
        QCOMPARE(scratch.files(), std::vector<std::string>{"old.txt"});
        QCOMPARE(scratch.read("old.txt"), "old");
        QVERIFY(!fs::exists(scratch.path("a")));
    }

    void aSaveKeepsPermissionsAndLinks() {
        VX_NEEDS_POSIX("links and permissions");
        const test::Scratch scratch;
        const Project project = copiedMeadow(scratch);
        constexpr auto mode = fs::perms::owner_read | fs::perms::owner_write | fs::perms::group_read;
        fs::permissions(scratch.path("game/project.vxp"), mode);
        fs::create_symlink("game/project.vxp", scratch.path("link.vxp"));
        QVERIFY(saveProject(project, scratch.path("link.vxp")));
        QVERIFY(fs::is_symlink(scratch.path("link.vxp")));
        QVERIFY(fs::status(scratch.path("game/project.vxp")).permissions() == mode);
        QCOMPARE(scratch.read("game/project.vxp"), *readFile(test::frozenFile("saved.vxp", 2)));
        QVERIFY(scratch.open("link.vxp")->warnings.empty());
    }

    void aFullDiskOrACancelLosesNothing() {
        const test::Scratch scratch;
        const Project project = test::projectOfCells(test::lumpOfCells(1, {16, 16, 16}));
        scratch.write("p.vxp", "old");
#ifndef Q_OS_WIN // It has no limit on the size of a process's files.
        rlimit before{};
        getrlimit(RLIMIT_FSIZE, &before);
        const rlimit small{1000, before.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &small);
        const auto saved = saveProject(project, scratch.path("p.vxp"));
        setrlimit(RLIMIT_FSIZE, &before);
        VX_REFUSES(saved, "cannot write " + QString::fromStdString(scratch.path("p.vxp")));
#endif

        const Progress cancelled([](double) {});
        cancelled.cancel();
        QVERIFY(saveProject(project, scratch.path("p.vxp"), cancelled).error().cancelled);
        QVERIFY(exportLevels(project, scratch.path("out"), {}, cancelled).error().cancelled);
        QCOMPARE(scratch.files(), std::vector<std::string>{"p.vxp"});
        QCOMPARE(scratch.read("p.vxp"), "old");
    }

    void aReadOnlyFolderOrFileIsAClearError() {
        VX_NEEDS_POSIX("users and permissions");
#ifndef Q_OS_WIN
        const test::Scratch scratch;
        scratch.write("locked/p.vxp", "old");
        scratch.write("open/p.vxp", "old");
        fs::permissions(scratch.path(), fs::perms::all);
        fs::permissions(scratch.path("open"), fs::perms::all);
        fs::permissions(scratch.path("open/p.vxp"), static_cast<fs::perms>(0444));
        fs::permissions(scratch.path("locked/p.vxp"), static_cast<fs::perms>(0666));
        fs::permissions(scratch.path("locked"), static_cast<fs::perms>(0555));
        const std::array paths{scratch.path("locked/p.vxp"), scratch.path("locked/new/p.vxp"),
                               scratch.path("open/p.vxp")};
        // Root may write anywhere, so it stands in as nobody.
        const uid_t user = geteuid();
        const auto restore = qScopeGuard([&] {
            std::ignore = seteuid(user);
            fs::permissions(scratch.path("locked"), fs::perms::owner_all);
        });
        if (std::error_code ignored; user == 0 && (seteuid(65534) != 0 || !fs::exists(paths[0], ignored))) {
            QSKIP("There is no other user who can reach the temporary folder.");
        }
        VX_REFUSES(saveProject({}, paths[0]), "p.vxp: its folder is read-only");
        VX_REFUSES(saveProject({}, paths[1]), "its folder cannot be made: permission denied");
        VX_REFUSES(saveProject({}, paths[2]), "the file is read-only");
        QCOMPARE(scratch.files().size(), 2);
        QCOMPARE(fs::file_size(paths[0]) + fs::file_size(paths[2]), 6);
#endif
    }

    void onlyPlainFilesAreReadOrReplaced() {
        const test::Scratch scratch;
#ifdef Q_OS_WIN
        const std::string odd = "nul.vxp";
#else
        const std::string odd = "pipe.vxp";
        QCOMPARE(mkfifo(scratch.path(odd).c_str(), 0600), 0);
#endif
        VX_REFUSES(scratch.open(odd), "not a plain file");
        VX_REFUSES(saveProject({}, scratch.path(odd)), "not a plain file");
        VX_REFUSES(openFile(scratch.path()), "a folder");
    }

    void aTargetThatAnotherProgramHoldsOpenNeverLeavesASetHalfNew() {
        const test::Scratch scratch;
        scratch.write("a.txt", "old");
        const std::ifstream held(scratch.write("b.txt", "old"));
        StagedOutput output(scratch.path());
        QVERIFY(output.writeFile("a.txt", "new") && output.writeFile("b.txt", "new"));
#ifdef Q_OS_WIN
        VX_REFUSES(output.commit(), "b.txt: another program has it open");
#else
        QVERIFY(output.commit());
#endif
        QCOMPARE(scratch.read("a.txt"), scratch.read("b.txt"));
    }

    void aLongPathInAnyScriptIsSavedAndOpened() {
        const test::Scratch scratch;
        const std::string folder = std::string(150, 'a') + "/Ünï 城 🏰/" + std::string(150, 'b');
        const fs::path file = scratch.path() / pathFromUtf8(folder + "/замок.vxp");
        QVERIFY(saveProject(copiedMeadow(scratch), file));
        VX_REQUIRE(opened, openFile(file));
        QVERIFY(opened.warnings.empty() && opened.project.levels.findByName("meadow") != nullptr);
    }

    void aShareKeepsItsTwoSlashes() {
        QCOMPARE(toUtf8(realPath(pathFromUtf8("//./nothing/art/../a.vxp"))).starts_with("//"),
                 fs::path::preferred_separator == '\\');
    }

    void imageLinksSurviveSaveAsAndAnotherLetterCase() {
        const test::Scratch scratch;
        QVERIFY(saveProject(copiedMeadow(scratch), scratch.path("else/where/p.vxp")));
        QVERIFY(scratch.read("else/where/p.vxp").contains("\"../../game/art/tiles.png\""));
        fs::rename(scratch.path("game/art"), scratch.path("game/Art"));
        QVERIFY(scratch.open("else/where/p.vxp")->warnings.empty());
    }

    void anExportNeverOverwritesAnImage() {
        VX_NEEDS_POSIX("links");
        const test::Scratch scratch;
        const Project project = copiedMeadow(scratch);
        fs::create_symlink("game/art/tiles.png", scratch.path("alias.png"));
        VX_REFUSES(scratch.save(project, "game/art/tiles.png", {.width = 8, .height = 8}), "one of the inputs");
        VX_REFUSES(scratch.save(project, "alias.png", {.width = 8, .height = 8}), "one of the inputs");
    }

    void aFileThatIsNoImageIsWarnedOfAndNeverCopied() {
        const test::Scratch scratch;
        copiedMeadow(scratch);
        scratch.write("game/art/flat.png", "private notes");
        VX_REQUIRE(opened, scratch.open("game/project.vxp"));
        QVERIFY(opened.warnings.at(0).contains("flat.png"));
        for (const char* name : {"out/l.json", "out/l.png", "out/l.glb", "out/l.vox"}) {
            VX_REFUSES(scratch.save(opened.project, name), "flat.png");
        }
        QVERIFY(!fs::exists(scratch.path("out")));
    }

    void importingALibraryResolvesClashes() {
        const test::Scratch scratch;
        Project project = copiedMeadow(scratch);
        VX_REQUIRE(same, importFile(project, scratch.path("game/saved.vxp")));
        QVERIFY(same.added.empty() && same.project == project);

        const AssetId step = project.definitions.findByName("step")->id;
        project.definitions.update(step, [](Definition& definition) { definition.tint = {1, 2, 3}; });
        VX_REQUIRE(merged, importFile(project, scratch.path("game/saved.vxp")));
        QCOMPARE(merged.added.size(), 2);
        QCOMPARE(merged.project.levels.findByName("meadow 2")->grid.blockAt({-1, 1, 0})->definition,
                 merged.project.definitions.findByName("step 2")->id);
        VX_REFUSES(importFile({}, scratch.path("game/saved.vxp")), "4 cells a side");
    }

    void aCrashOrAHangOfTheHelperIsAnError() {
        VX_NEEDS_POSIX("shell scripts and signals");
        const test::Scratch scratch;
        const auto helperThat = [&](const std::string& script, std::chrono::milliseconds patience) {
            fs::permissions(scratch.write("helper", "#!/bin/sh\n" + script + '\n'), fs::perms::owner_all);
            return meshHelper({}, scratch.path("helper"), patience)("read", "x", "");
        };
        VX_REFUSES(helperThat("kill -KILL $$", std::chrono::minutes(1)), "crashed");
        VX_REFUSES(helperThat("exec sleep 600", std::chrono::milliseconds(50)), "did not finish");
        const Progress cancelled([](double) {});
        cancelled.cancel();
        QVERIFY(meshHelper(cancelled, scratch.path("helper"))("read", "x", "").error().cancelled);
        VX_REFUSES(helperThat("echo \"no $2\" >&2; exit 1", std::chrono::minutes(1)), "no x");
        VX_REFUSES(meshHelper({}, scratch.path("absent"))("read", "x", ""), "cannot be run");
        VX_REFUSES(unpackMessage<LooseMesh>("not a mesh"), "do not understand");
        const std::string packed = packMessage(LooseMesh{.pictures = {{"bark.png"}}});
        QCOMPARE(unpackMessage<LooseMesh>(packed)->pictures[0].link, "bark.png");
        VX_REFUSES(unpackMessage<LooseMesh>(packed + '!'), "do not understand");
    }
};

VX_TEST(DiskTest)
#include "disk_test.moc"
