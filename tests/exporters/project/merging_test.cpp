#include "app/files/save_project.h"
#include "core/edit/cell_editor.h"
#include "core/edit/palette_edits.h"
#include "core/placement/instances.h"
#include "core/voxel/grid_builder.h"
#include "tests/importers/samples.h"
#include "tests/support/figure.h"
#include "tests/support/random_level.h"
#include "tests/support/test_registry.h"

#include <QProcess>

using namespace vx;

class MergingTest : public QObject {
    Q_OBJECT

    using Change = std::function<void(Project&)>;

    /// A figure, and three patches of ground that lie far apart.
    static Project start() {
        Project project = test::Figure::rigged().project;
        for (const char* name : {"brick", "grass", "sand", "water"}) {
            test::addDefinition(project, name);
        }
        for (const int x : {-64, 0, 64}) {
            place("grass", {x, -1, 0})(project);
        }
        return project;
    }
    static Change place(const char* name, glm::ivec3 at) {
        return [=](Project& project) {
            project.levels.update(project.levels[0].id, [&](Level& level) {
                GridBuilder grid(level.grid);
                grid.set(at, {.definition = project.definitions.findByName(name)->id});
                level.grid = grid.build();
            });
        };
    }
    /// In a colour that joins the palette at `index` if it is not there.
    static Change paint(const char* part, Color color, int index = 0) {
        return [=](Project& project) {
            const AssetId palette = project.palettes[0].id;
            if (std::ranges::count(project.palettes[0].colors, color, &PaletteColor::color) == 0) {
                moveColor(project, palette, addColor(project, palette, {color}), index + 1);
            }
            const std::vector<PaletteColor>& colors = project.palettes[0].colors;
            const auto value =
                static_cast<CellValue>(std::ranges::find(colors, color, &PaletteColor::color) - colors.begin() + 1);
            const Object object = *project.objects.findByName(part);
            CellEditor editor(project, object.grid);
            editor.add(Box::around(glm::floor(object.pivot * 16.0)), {value, palette});
            project.objects.update(object.id, [&](Object& painted) { painted.grid = editor.build(); });
        };
    }
    static void compareMerge(const Change& ours, const Change& theirs) {
        const test::Scratch scratch;
        QVERIFY(saveProject(start(), scratch.path("base.vxp")));
        for (const auto& [name, changes] :
             {std::pair("ours.vxp", std::vector{ours}), {"theirs.vxp", {theirs}}, {"both.vxp", {ours, theirs}}}) {
            Project project = scratch.open("base.vxp")->project;
            std::ranges::for_each(changes, [&](const Change& change) { change(project); });
            QVERIFY(saveProject(project, scratch.path(name)));
        }
        QProcess git;
        git.setWorkingDirectory(QString::fromStdString(scratch.path().string()));
        git.start("git", {"merge-file", "ours.vxp", "base.vxp", "theirs.vxp"});
#ifdef Q_OS_WIN
        if (!git.waitForStarted()) {
            QSKIP("Git for Windows is not installed.");
        }
#endif
        QVERIFY(git.waitForFinished());
        QCOMPARE(git.exitCode(), 0);
        VX_REQUIRE(merged, scratch.open("ours.vxp"));
        VX_REQUIRE(both, scratch.open("both.vxp"));
        QVERIFY(merged.warnings.empty());
        QVERIFY(test::colorsSeen(merged.project, merged.project.objects[0].id) ==
                test::colorsSeen(both.project, both.project.objects[0].id));
        for (const auto& [cell, definition, solid] : test::filledCells(both.project, both.project.levels[0].grid)) {
            QCOMPARE(
                merged.project.definitions.find(merged.project.levels[0].grid.blockAt(cell >> 4)->definition)->name,
                both.project.definitions.find(definition)->name);
        }
        QCOMPARE(merged.project.levels[0].instances->size(), both.project.levels[0].instances->size());
    }

private slots:
    void newKindsOfBlockFarApart() { compareMerge(place("brick", {-63, -1, 0}), place("water", {65, -1, 0})); }
    void aKindOfBlockGoesWhileAnotherPlaceGainsIt() {
        compareMerge(place("sand", {-64, -1, 0}), place("grass", {65, -1, 0}));
    }
    void aNewColourMovesTheOneThatTheOtherSideUses() {
        compareMerge(paint("head", {1, 2, 3}), paint("left shin", {0, 200, 200}));
    }
    void bothAddAColour() { compareMerge(paint("head", {1, 2, 3}, 1), paint("left shin", {4, 5, 6}, 5)); }

    void aBlockAndAnInstance() {
        compareMerge(place("brick", {65, -1, 0}),
                     [](Project& project) { addInstance(project, project.levels[0].id, {.name = "spawn"}); });
    }

    void oneBlockChangesOneLine() {
        const test::Scratch scratch;
        Project project = start();
        QVERIFY(saveProject(project, scratch.path("before.vxp")));
        place("brick", {1, -1, 0})(project);
        QVERIFY(saveProject(project, scratch.path("after.vxp")));
        const QByteArrayList before = QByteArray::fromStdString(scratch.read("before.vxp")).split('\n');
        const QByteArrayList after = QByteArray::fromStdString(scratch.read("after.vxp")).split('\n');
        QCOMPARE(std::ranges::count_if(after, [&](const QByteArray& line) { return !before.contains(line); }), 1);
    }
};

VX_TEST(MergingTest)
#include "merging_test.moc"
