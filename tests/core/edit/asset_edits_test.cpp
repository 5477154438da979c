#include "core/edit/asset_links.h"
#include "core/edit/problems.h"
#include "tests/core/edit/asset_sample.h"
#include "tests/support/test_registry.h"

using namespace vx;

class AssetEditsTest : public QObject {
    Q_OBJECT

    using Ids = std::vector<AssetId>;

    static Ids allAssets(const Project& project) {
        Ids ids;
        Project::forEachTable([&](auto table) {
            for (const Asset& asset : (project.*table).all()) {
                ids.push_back(asset.id);
            }
        });
        return ids;
    }

private slots:
    void findsUsersThroughEveryKindOfReference() {
        const test::AssetSample s;
        QVERIFY(usersOf(s.project, s.material) == Ids({s.palette, s.otherPalette, s.sharing}));
        QVERIFY(usersOf(s.project, s.palette) == Ids({s.shape, s.owning, s.object, s.level}));
        QVERIFY(usersOf(s.project, s.profile) == Ids({s.sharing}));
        QVERIFY(usersOf(s.project, s.shape) == Ids({s.sharing, s.level}));
        QVERIFY(usersOf(s.project, s.object) == Ids({s.level}));
        QVERIFY(usersOf(s.project, s.level).empty());
        QVERIFY(dependenciesOf(s.project, s.sharing) == Ids({s.material, s.palette, s.profile, s.shape, s.sharing}));
    }

    void aRefusedNameGivesItsReasonAndChangesNothing() {
        test::AssetSample s;
        const Project before = s.project;
        QVERIFY(renameAsset(s.project, s.owning, "sharing") == NameProblem::Taken);
        QVERIFY(renameAsset(s.project, s.owning, "  ") == NameProblem::Empty);
        QVERIFY(renameAsset(s.project, s.owning, "a\nb") == NameProblem::ControlCharacter);
        QVERIFY(!renameAsset(s.project, s.owning, "owning"));
        QVERIFY(s.project == before);
        QVERIFY(!renameAsset(s.project, s.owning, "dirt")); // A profile has it, but that is another kind.
        QVERIFY(s.project.definitions.find(s.owning)->name == "dirt");
    }

    void copiesCountUpAndHaveInstancesOfTheirOwn() {
        test::AssetSample s;
        const AssetId second = duplicateAsset(s.project, s.level);
        const AssetId third = duplicateAsset(s.project, second);
        const Level& copy = *s.project.levels.find(third);
        QVERIFY(copy.name == "meadow 3");
        QVERIFY(copy.grid.sameAs(s.project.levels.find(s.level)->grid));
        QVERIFY(copy.instances->front().id != s.project.levels.find(s.level)->instances->front().id);
    }

    void deletingAShapeKeepsItsUsersLook() {
        test::AssetSample s;
        const auto before = s.looks();
        deleteAsset(s.project, s.shape);
        QVERIFY(s.project.shapes.empty());
        QVERIFY(s.looks() == before);
    }

    void deletingTakesBlocksInstancesAndPaintAlong() {
        test::AssetSample s;
        const std::size_t cells = s.looks().size();
        deleteAsset(s.project, s.palette);
        QCOMPARE(s.looks().size(), cells);
        QVERIFY(!s.project.shapes.find(s.shape)->shape->painted());
        deleteAsset(s.project, s.sharing);
        deleteAsset(s.project, s.object);
        const Level& level = *s.project.levels.find(s.level);
        QVERIFY(level.grid.blockAt({-20, 0, 0}) == nullptr);
        QVERIFY(level.grid.blockAt({2, 0, 0})->secondary == AssetId::None);
        QVERIFY(level.grid.blockAt({1, 0, 0})->shape->painted());
        QCOMPARE(level.instances->size(), 1); // The marker.
    }

    void noReferenceEverDangles() {
        QVERIFY(test::holdsForSeeds(30, [](test::Random& random) {
            Project project = test::AssetSample(random).project;
            for (Ids ids = allAssets(project); !ids.empty(); ids = allAssets(project)) {
                for (const AssetId id : ids) {
                    for (const AssetId reference : referencesOf(project, id)) {
                        VX_CLAIM(project.findAsset(reference) != nullptr);
                    }
                }
                const AssetId chosen = ids[random.between(0, static_cast<int>(ids.size()) - 1)];
                random.chance(0.25) ? static_cast<void>(duplicateAsset(project, chosen)) : deleteAsset(project, chosen);
            }
        }));
    }

    void problemsComeAndGo() {
        test::AssetSample s;
        QVERIFY(findProblems(s.project).empty());
        s.project.images.put("/art/dirt.png", {nullptr, "no such file"});
        s.project.settings.tinting = false;
        s.project.definitions.update(s.owning, [](Definition& owning) { owning.render = RenderMode::Billboard; });
        using enum ProjectProblem::Kind;
        QVERIFY(findProblems(s.project) ==
                std::vector<ProjectProblem>({{UnusableImage, s.profile, "/art/dirt.png", "no such file"},
                                             {BillboardWithoutImage, s.owning},
                                             {ColorsHiddenByTinting, s.sharing}}));
        s.project.images.put("/art/found.png", {std::make_shared<Image>(2, 2)});
        relinkImages(s.project, {{"/art/dirt.png", "/art/found.png"}});
        deleteAsset(s.project, s.owning);
        deleteAsset(s.project, s.sharing); // Painted blocks remain, but without a definition they ignore tinting.
        QVERIFY(findProblems(s.project).empty());
    }
};

VX_TEST(AssetEditsTest)
#include "asset_edits_test.moc"
