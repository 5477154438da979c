#include "core/edit/asset_edits.h"
#include "core/edit/cell_editor.h"
#include "core/exchange/reimport.h"
#include "core/model/measure.h"
#include "core/placement/instances.h"
#include "tests/support/test_registry.h"

using namespace vx;

class ReimportTest : public QObject {
    Q_OBJECT

    struct Rod {
        int length = 1;
        /// Empty for one that is named after its place, as in a .vox without names.
        std::string name;
        CellValue color = 1;
    };

    static ModelFile rods(const std::vector<Rod>& all) {
        static int saves = 0;
        ModelFile file{.name = "props", .path = "/art/props.vox", .digest = std::to_string(++saves)};
        auto palette = namedAsset<Palette>("props");
        palette.colors = {{{200, 0, 0}}, {{0, 200, 0}}, {{0, 0, 200}}};
        const AssetId colors = file.content.add(palette);
        const AssetId level = file.content.add(namedAsset<Level>("props"));
        for (const Rod& rod : all) {
            CellEditor cells(file.content, {});
            cells.add({{0, 0, 0}, {rod.length, 1, 1}}, {rod.color, colors});
            auto object = namedAsset<Object>(file.content.objects.freeName(rod.name.empty() ? "props" : rod.name));
            object.grid = cells.build();
            addInstance(file.content, level, {.object = file.content.add(object)});
        }
        return file;
    }
    static Project imported(const std::vector<Rod>& all, const ImportChoices& choices = {}) {
        return importModel({}, rods(all), choices)->project;
    }
    static Reimport again(const Project& project, const std::vector<Rod>& all, HandEdits edits = HandEdits::Keep) {
        return reimportModels(project, std::array{rods(all)}, edits).value();
    }
    static QList<int> lengthsIn(const Project& project) {
        QList<int> lengths;
        for (const Object& object : project.objects.all()) {
            lengths << static_cast<int>(countFilledCells(project, object.grid));
        }
        return lengths;
    }
    static void carveFirst(Project& project) {
        CellEditor cells(project, project.objects[0].grid);
        cells.erase(Box::around({0, 0, 0}));
        putGrid(project, project.objects[0].id, cells.build());
    }

private slots:
    void unnamedModelsAreFollowedByTheirCells() {
        for (const ImportChoices& choices : {ImportChoices{}, {.up = UpAxis::X, .mirror = {true, true, false}}}) {
            const Project project = imported({{3}, {10}, {40}}, choices);
            QCOMPARE(lengthsIn(again(project, {{40}, {3}, {10}}).project), QList({3, 10, 40}));
            QCOMPARE(lengthsIn(again(project, {{90}, {4}, {11}, {41}}).project), QList({4, 11, 41}));
            QCOMPARE(lengthsIn(again(project, {{3}, {100}, {40}}).project), QList({3, 100, 40}));
            const Reimport shorter = again(project, {{10}, {42}});
            QCOMPARE(lengthsIn(shorter.project), QList({3, 10, 42}));
            QCOMPARE(shorter.warnings.size(), 1U);
            // The lost one does not take the place of the model that has its old name now.
            QCOMPARE(lengthsIn(again(shorter.project, {{12}, {42}}).project), QList({3, 12, 42}));
        }
    }

    void coloursTellEqualShapesApart() {
        const Project project = imported({{8, "", 1}, {8, "", 2}, {8, "", 3}});
        QCOMPARE(lengthsIn(again(project, {{9, "", 2}, {8, "", 3}}).project), QList({8, 9, 8}));
    }

    void anArtistsNameCountsMostAndMayChange() {
        const Project project = imported({{5, "door"}, {20, "wall"}});
        QCOMPARE(lengthsIn(again(project, {{5, "wall"}, {20, "door"}}).project), QList({20, 5}));
        const Reimport renamed = again(project, {{21, "fence"}, {5, "gate"}});
        QCOMPARE(lengthsIn(renamed.project), QList({5, 21}));
        QCOMPARE(lengthsIn(again(renamed.project, {{21, "fence"}, {50, "gate"}}).project), QList({50, 21}));
        QCOMPARE(lengthsIn(again(project, {{5, "door"}, {2, "knob"}}).project), QList({5, 20}));
    }

    void handEditsAreReplacedOnlyWhenAsked() {
        Project project = imported({{5, "door"}, {20, "wall"}});
        carveFirst(project);
        const Reimport other = again(project, {{5, "door"}, {21, "wall"}}, HandEdits::Replace);
        QVERIFY(other.edited.empty());
        QCOMPARE(lengthsIn(other.project), QList({4, 21}));

        const Reimport kept = again(project, {{7, "door"}, {21, "wall"}});
        QVERIFY(kept.edited == std::vector{project.objects[0].id});
        QCOMPARE(lengthsIn(kept.project), QList({4, 21}));
        QVERIFY(again(kept.project, {{7, "door"}, {22, "wall"}}).edited.empty());
        QCOMPARE(again(kept.project, {{8, "door"}}).edited.size(), 1U);
        QCOMPARE(lengthsIn(again(project, {{7, "door"}, {20, "wall"}}, HandEdits::Replace).project), QList({7, 20}));
    }

    void anObjectOfVersionOneCountsAsEditedOnlyIfTheFileDiffers() {
        Project project = imported({{3}, {10}});
        for (const AssetId id : {project.objects[0].id, project.objects[1].id}) {
            project.objects.update(
                id, [](Object& object) { object.source->modelFingerprint = object.source->objectFingerprint = ""; });
        }
        const Reimport result = again(project, {{11}, {3}});
        QVERIFY(result.edited == std::vector{project.objects[1].id});
        QCOMPARE(lengthsIn(again(result.project, {{11}, {4}}).project), QList({4, 10}));
    }

    void aDuplicateFollowsNoFile() {
        Project project = imported({{5}});
        duplicateAsset(project, project.objects[0].id);
        QCOMPARE(lengthsIn(again(project, {{9}}, HandEdits::Replace).project), QList({9, 5}));
    }
};

VX_TEST(ReimportTest)
#include "reimport_test.moc"
